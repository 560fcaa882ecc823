import type { LaunchEvent } from 'factotum';

const WORDS: Partial<Record<LaunchEvent['type'], string>> = {
  finish: 'started',
  skip: 'skipped',
  retry: 'retrying',
  fail: 'failed',
  stopped: 'stopped',
};

/** Prints a line as each task ends or is shut down. */
export function printEvent({ type, name, error }: LaunchEvent): void {
  const word = WORDS[type];
  if (word) console.log(`  ${word.padEnd(8)} ${name}${error === undefined ? '' : `: ${String(error)}`}`);
}
