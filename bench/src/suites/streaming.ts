import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { milliseconds, ratio, repoRoot, sideBySide, type Suite, type Table } from '../measure.js';
import { buildContender, type Contender, type Start } from '../startup/builds.js';
import { loadingBesideChain, randomApp, writeTasks, type Synthetic } from '../startup/synthetic.js';

const ROUNDS = 11;
const SEEDS = Array.from({ length: 12 }, (_, index) => index + Number(process.env.SEED ?? 1));

async function time<Name extends Contender>(
  root: string,
  tasks: Synthetic[],
  contenders: Name[],
): Promise<Record<Name, number>> {
  const app = { root, tasks: join(root, 'tasks'), bundled: false };
  writeTasks(app.tasks, tasks);
  const starts = {} as Record<Name, Start>;
  for (const contender of contenders) starts[contender] = await buildContender(app, contender);
  return sideBySide(ROUNDS, starts);
}

export const run: Suite = async (scratch) => {
  mkdirSync(join(scratch, 'node_modules'));
  symlinkSync(repoRoot, join(scratch, 'node_modules/factotum'), 'junction');
  symlinkSync(
    join(repoRoot, 'bench/node_modules/p-graph'),
    join(scratch, 'node_modules/p-graph'),
    'junction',
  );

  const chain = await time(join(scratch, 'chain'), loadingBesideChain(), [
    'p-graph',
    'streamed',
    'learned',
    'floor',
  ]);
  const gain = (ms: number): string => `${milliseconds(ms)}, ${ratio(chain['p-graph'] / ms)}`;
  const ideal: Table = [
    ['p-graph', "Streamed, by the graph's shape", 'Streamed, learned', 'Floor'],
    [milliseconds(chain['p-graph']), ...[chain.streamed, chain.learned, chain.floor].map(gain)],
  ];

  const random: Table = [['Seed', 'Tasks', 'Static', 'Streamed', 'Speed-up']];
  for (const seed of SEEDS) {
    const tasks = randomApp(seed);
    const times = await time(join(scratch, `seed-${seed}`), tasks, ['static', 'streamed']);
    random.push([
      String(seed),
      String(tasks.length),
      ...[times.static, times.streamed].map(milliseconds),
      ratio(times.static / times.streamed),
    ]);
  }
  return [ideal, random];
};
