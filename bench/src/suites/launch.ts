import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { buildGraph, criticalPath, seededRandom, type Shape } from '../launch/graphs.js';
import { buildApp } from '../launch/project.js';
import {
  median,
  milliseconds,
  ratio,
  repoRoot,
  sideBySide,
  timeProcess,
  type Suite,
  type Table,
} from '../measure.js';

const FIRST_LAUNCH = fileURLToPath(new URL('../launch/first-launch.js', import.meta.url));
const SHAPES: Shape[] = ['chain', 'wide', 'layered'];
const SIZES = [
  { size: 50, rounds: 5 },
  { size: 1000, rounds: 11 },
  { size: 20_000, rounds: 1 },
];
const CONTENDERS = {
  factotum: 'Factotum',
  'p-graph': 'p-graph',
  'async.auto': 'async.auto',
  avvio: 'avvio',
  loop: 'Bare loop',
};
const MAX_SIZE_FOR_AUTO = 1000;

function firstLaunch(contender: string, root: string): { describe: number; launch: number } {
  const { stdout } = timeProcess(process.execPath, [FIRST_LAUNCH, contender, root]);
  return JSON.parse(stdout) as { describe: number; launch: number };
}

async function compare(root: string, size: number, rounds: number): Promise<string[]> {
  const names = Object.keys(CONTENDERS);
  const withInput: number[] = [];
  const time = (name: string) => (): number => {
    const { describe, launch } = firstLaunch(name, root);
    if (name === 'p-graph') withInput.push(describe + launch);
    return launch;
  };
  const entered = names.filter((name) => name !== 'async.auto' || size <= MAX_SIZE_FOR_AUTO);
  const times = await sideBySide(rounds, Object.fromEntries(entered.map((name) => [name, time(name)])));
  return [
    ...names.map((name) => (name in times ? milliseconds(times[name]) : 'not run')),
    ratio(times['p-graph'] / times.factotum),
    ratio(median(withInput) / times.factotum),
  ];
}

async function overhead(scratch: string): Promise<Table> {
  const table = [
    ['Tasks', 'Shape', 'Kind', ...Object.values(CONTENDERS), 'Against p-graph', 'With its input'],
  ];
  for (const { size, rounds } of SIZES) {
    for (const shape of SHAPES) {
      for (const kind of ['sync', 'async']) {
        const root = join(scratch, `${size}-${shape}-${kind}`);
        const modifier = kind === 'async' ? 'async ' : '';
        buildApp(root, buildGraph(shape, size), (task) => `${modifier}onLaunch() { ran.push(${task}); }`);
        table.push([size.toLocaleString('en'), shape, kind, ...(await compare(root, size, rounds))]);
      }
    }
  }
  return table;
}

async function unevenDelays(scratch: string): Promise<Table> {
  const table = [
    ['Tasks that wait 10 to 100 ms', 'Critical path', 'Factotum', 'p-graph', 'Factotum over the path'],
  ];
  for (const size of [50, 200]) {
    const root = join(scratch, `delays-${size}`);
    const random = seededRandom(7);
    const dependencies = buildGraph('layered', size);
    const delays = dependencies.map(() => 10 + Math.floor(random() * 91));
    buildApp(
      root,
      dependencies,
      (task) =>
        `async onLaunch() { await new Promise((done) => setTimeout(done, ${delays[task]})); ran.push(${task}); }`,
    );
    const times = await sideBySide(3, {
      factotum: () => firstLaunch('factotum', root).launch,
      peer: () => firstLaunch('p-graph', root).launch,
    });
    const path = criticalPath(dependencies, delays);
    const excess = `${(Math.ceil((times.factotum / path - 1) * 1000) / 10).toFixed(1)}%`;
    table.push([String(size), ...[path, times.factotum, times.peer].map(milliseconds), excess]);
  }
  return table;
}

function entrySize(): Table {
  const entryPoints = [join(repoRoot, 'dist/runtime/index.js')];
  const [{ contents }] = buildSync({
    entryPoints,
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  }).outputFiles;
  const bytes = (count: number): string => `${count.toLocaleString('en')} bytes`;
  return [
    ['Entry', 'Minified', 'Minified and gzipped'],
    ['`factotum`', bytes(contents.length), bytes(gzipSync(contents).length)],
  ];
}

export const run: Suite = async (scratch) => [
  await overhead(scratch),
  await unevenDelays(scratch),
  entrySize(),
];
