import { existsSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  extendJournal,
  FOLDER_VARIABLE,
  JOURNAL_SUFFIX,
  LEAVING_FILE,
  LEAVING_MS,
  readJournal,
  READER_VARIABLE,
  RECORDER_FILE,
  STOP_FILE,
  type Journal,
} from '@factotum/viewer';
import { RunningCommand, type Exit } from './running-command.js';

export type Ending = Exit | { kind: 'settled' | 'timeout' | 'interrupted' };

const LOOK_EVERY_MS = 100;
/** How long the app gets to finish its journal. */
const GRACE_MS = 1500;

/** Runs a command with the recorder in each of its Node processes, and gives the journal of the one that is the app. */
export async function record(
  command: string[],
  timeout: number,
): Promise<{ ending: Ending; journal?: Journal }> {
  const folder = mkdtempSync(join(tmpdir(), 'factotum-profile-'));
  const stopFile = join(folder, STOP_FILE);
  const preload = `--require ${JSON.stringify(join(__dirname, RECORDER_FILE))}`;
  const running = new RunningCommand(command, {
    ...process.env,
    NODE_OPTIONS: `${preload} ${process.env.NODE_OPTIONS ?? ''}`,
    [FOLDER_VARIABLE]: folder,
    [READER_VARIABLE]: `${process.pid}`,
  });
  let interrupted = false;
  const interrupt = (): void => void (interrupted = true);
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'];
  for (const signal of signals) process.on(signal, interrupt);

  try {
    const deadline = performance.now() + timeout;
    const reasonToStop = (): Ending | undefined => {
      if (interrupted) return { kind: 'interrupted' };
      // The app has left this file as it ended, but a watcher such as nodemon outlives it.
      if (existsSync(stopFile)) return { kind: 'settled' };
      return performance.now() > deadline ? { kind: 'timeout' } : undefined;
    };
    let ending: Ending | undefined;
    while (!ending) ending = (await running.exitWithin(LOOK_EVERY_MS)) ?? reasonToStop();
    const stoppedAt = Date.now();
    writeFileSync(stopFile, '');
    await running.exitWithin(GRACE_MS);
    if (existsSync(join(folder, LEAVING_FILE))) await running.exitWithin(LEAVING_MS);
    await running.kill();
    const journal = appJournalIn(folder);
    // A process whose thread never came free wrote nothing more, so what it was doing lasted until it was stopped.
    if (journal && !journal.closing && ending.kind !== 'exited') extendJournal(journal, stoppedAt);
    return { ending, journal };
  } finally {
    for (const signal of signals) process.off(signal, interrupt);
    // Windows keeps a folder while a process has a file open in it, which is no reason to lose the report.
    await rm(folder, { recursive: true, force: true, maxRetries: 5 }).catch(() => {});
  }
}

/**
 * The first process that launched tasks, unless it was a step before another, as a migration is.
 * If none did, the one that began last, which npm and compilers come before.
 */
function appJournalIn(folder: string): Journal | undefined {
  const journals = readdirSync(folder)
    .filter((file) => file.endsWith(JOURNAL_SUFFIX))
    .sort()
    .flatMap((file) => readJournal(readFileSync(join(folder, file), 'utf8')) ?? []);
  const launched = journals.filter(({ moments }) => moments.length > 0);
  const isStep = ({ settled, closing, date: end }: Journal): boolean =>
    !settled && !!closing && launched.some(({ date, now }) => date - now / 1000 > end);
  return launched.find((journal) => !isStep(journal)) ?? journals.at(-1);
}
