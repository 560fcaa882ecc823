import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const repoRoot: string = fileURLToPath(new URL('../..', import.meta.url));

/** What a suite reports: rows of cells, of which the first is the header. */
export type Table = string[][];

/** A file in `suites/` exports one of these as `run`. `scratch` is an empty folder, removed afterwards. */
export type Suite = (scratch: string) => Promise<Table[]>;

export function median(values: number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Each contender's median figure. They take turns, so that a busy moment costs all of them alike. */
export async function sideBySide<Name extends string>(
  rounds: number,
  contenders: Record<Name, () => number | Promise<number>>,
): Promise<Record<Name, number>> {
  const samples = (Object.keys(contenders) as Name[]).map((name) => ({ name, figures: [] as number[] }));
  for (let round = 0; round < rounds; round++) {
    for (const { name, figures } of samples) figures.push(await contenders[name]());
  }
  return Object.fromEntries(samples.map(({ name, figures }) => [name, median(figures)])) as Record<
    Name,
    number
  >;
}

/** Runs a whole process, which must succeed, and gives its wall time and output. */
export function timeProcess(
  command: string,
  args: string[],
  options: SpawnSyncOptions = {},
): { ms: number; stdout: string } {
  const started = performance.now();
  const result = spawnSync(command, args, { maxBuffer: Infinity, ...options, encoding: 'utf8' });
  const ms = performance.now() - started;
  if (result.status !== 0) {
    throw new Error(
      `${command} ${args.join(' ')} failed: ${result.error?.message ?? result.stdout + result.stderr}`,
    );
  }
  return { ms, stdout: result.stdout };
}

export function milliseconds(value: number): string {
  return `${value.toLocaleString('en', { maximumSignificantDigits: 3 })} ms`;
}

/** Rounded down, so that a miss never reads as a goal met. */
export function ratio(value: number): string {
  const decimals = value < 10 ? 2 : 1;
  return `${(Math.floor(value * 10 ** decimals) / 10 ** decimals).toFixed(decimals)}×`;
}
