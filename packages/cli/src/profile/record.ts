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
  SETTLED_FILE,
  STOP_FILE,
  WENT_ON_FILE,
  type Journal,
} from '@factotum/viewer';
import { RunningCommand, type Exit } from './running-command.js';
import { isSupervised } from './supervision.js';

export type Ending = Exit | { kind: 'settled' | 'timeout' | 'interrupted' };

export interface Recorded {
  ending: Ending;
  journal?: Journal;
  /** What the command did once the recorder had ended that process, if it leaves in doubt which is the app. */
  sequel?: 'launched' | 'unended';
}

const LOOK_EVERY_MS = 100;
/** How long the app gets to finish its journal. */
const GRACE_MS = 1500;
const WAITING_FOR_THE_REST =
  'factotum-gen: a program has settled and was ended, but the command goes on, so profile waits for its later steps. If that was the app, press Ctrl-C for the report.';

/** Runs a command with the recorder in each of its Node processes, and gives the journal of the one that is the app. */
export async function record(command: string[], timeout: number): Promise<Recorded> {
  const folder = mkdtempSync(join(tmpdir(), 'factotum-profile-'));
  const has = (file: string): boolean => existsSync(join(folder, file));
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
      if (has(SETTLED_FILE)) return { kind: 'settled' };
      return performance.now() > deadline ? { kind: 'timeout' } : undefined;
    };
    let ending: Ending | undefined;
    while (!ending) ending = (await running.exitWithin(LOOK_EVERY_MS)) ?? reasonToStop();
    const stoppedAt = Date.now();
    const sequel = has(SETTLED_FILE)
      ? await sequelOf(running, folder, deadline, () => interrupted)
      : undefined;
    writeFileSync(join(folder, STOP_FILE), '');
    await running.exitWithin(GRACE_MS);
    if (has(LEAVING_FILE)) await running.exitWithin(LEAVING_MS);
    await running.kill();
    const journal = appAmong(journalsIn(folder));
    // A process whose thread never came free wrote nothing more, so what it was doing lasted until it was stopped.
    if (journal && !journal.closing && ending.kind !== 'exited') extendJournal(journal, stoppedAt);
    return { ending, journal, sequel };
  } finally {
    for (const signal of signals) process.off(signal, interrupt);
    // Windows keeps a folder while a process has a file open in it, which is no reason to lose the report.
    await rm(folder, { recursive: true, force: true, maxRetries: 5 }).catch(() => {});
  }
}

/** A step that lingers, as a migration may, looks like an app that is up. Only the rest of the command tells them apart. */
async function sequelOf(
  running: RunningCommand,
  folder: string,
  deadline: number,
  isInterrupted: () => boolean,
): Promise<Recorded['sequel']> {
  const wentOn = (): boolean => existsSync(join(folder, WENT_ON_FILE));
  let exit = await running.exitWithin(GRACE_MS);
  if (!exit && existsSync(join(folder, LEAVING_FILE))) exit = await running.exitWithin(LEAVING_MS);
  if (!exit) {
    const journals = journalsIn(folder);
    const app = appAmong(journals);
    if (app && isSupervised(app, journals)) return undefined;
    if (!wentOn()) console.error(WAITING_FOR_THE_REST);
  }
  while (!exit && !wentOn() && !isInterrupted()) {
    if (performance.now() > deadline) return 'unended';
    exit = await running.exitWithin(LOOK_EVERY_MS);
  }
  return wentOn() ? 'launched' : undefined;
}

function journalsIn(folder: string): Journal[] {
  return readdirSync(folder)
    .filter((file) => file.endsWith(JOURNAL_SUFFIX))
    .sort()
    .flatMap((file) => readJournal(readFileSync(join(folder, file), 'utf8')) ?? []);
}

/**
 * The first process that launched tasks, unless it was a step before another, as a migration is.
 * If none did, the one that began last, which npm and compilers come before.
 */
function appAmong(journals: Journal[]): Journal | undefined {
  const launched = journals.filter(({ moments }) => moments.length > 0);
  const isStep = (journal: Journal): boolean =>
    !journal.settled && launched.some((other) => beganAfter(other, journal));
  return launched.find((journal) => !isStep(journal)) ?? journals.at(-1);
}

function beganAfter({ date, now }: Journal, earlier: Journal): boolean {
  return !!earlier.closing && date - now / 1000 > earlier.date;
}
