import { existsSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  extendJournal,
  FOLDER_VARIABLE,
  JOURNAL_SUFFIX,
  LAUNCHED_AGAIN_FILE,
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
import { findSupervisor } from './supervision.js';
import { appAmong, doubtAbout } from './which-app.js';

export type Ending = Exit | { kind: 'settled' | 'timeout' | 'interrupted' };

export interface Recorded {
  ending: Ending;
  journal?: Journal;
  /** What the command did that leaves in doubt whether that process is the app. */
  doubt?: string;
}

const LOOK_EVERY_MS = 100;
/** How long the app gets to finish its journal. */
const GRACE_MS = 1500;
const WAITING_FOR_THE_REST =
  'factotum-gen: a program has settled and was ended, but the command goes on, so profile waits for its later steps. Press Ctrl-C for the report now.';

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
    if (has(SETTLED_FILE))
      await letTheRestRun(running, folder, () => interrupted || performance.now() > deadline);
    writeFileSync(join(folder, STOP_FILE), '');
    const exit = await exitInGrace(running, folder);
    const aftermath = {
      exit,
      supervisor: exit ? undefined : findSupervisor(journalsIn(folder)),
      wentOn: has(WENT_ON_FILE),
    };
    await running.kill();
    const journals = journalsIn(folder);
    const journal = appAmong(journals);
    // A process whose thread never came free wrote nothing more, so what it was doing lasted until it was stopped.
    if (journal && !journal.closing && ending.kind !== 'exited') extendJournal(journal, stoppedAt);
    return { ending, journal, doubt: journal && doubtAbout(journal, journals, aftermath) };
  } finally {
    for (const signal of signals) process.off(signal, interrupt);
    // Windows keeps a folder while a process has a file open in it, which is no reason to lose the report.
    await rm(folder, { recursive: true, force: true, maxRetries: 5 }).catch(() => {});
  }
}

/** The command's later steps may clean up, or show that the process which was ended was only a step itself. */
async function letTheRestRun(
  running: RunningCommand,
  folder: string,
  mustStop: () => boolean,
): Promise<void> {
  if (await exitInGrace(running, folder)) return;
  const journals = journalsIn(folder);
  const isOver = (): boolean =>
    mustStop() || findSupervisor(journals) !== undefined || existsSync(join(folder, LAUNCHED_AGAIN_FILE));
  if (!isOver()) console.error(WAITING_FOR_THE_REST);
  while (!isOver()) if (await running.exitWithin(LOOK_EVERY_MS)) return;
}

async function exitInGrace(running: RunningCommand, folder: string): Promise<Exit | undefined> {
  const exit = await running.exitWithin(GRACE_MS);
  return exit ?? (existsSync(join(folder, LEAVING_FILE)) ? running.exitWithin(LEAVING_MS) : undefined);
}

function journalsIn(folder: string): Journal[] {
  return readdirSync(folder)
    .filter((file) => file.endsWith(JOURNAL_SUFFIX))
    .sort()
    .flatMap((file) => readJournal(readFileSync(join(folder, file), 'utf8')) ?? []);
}
