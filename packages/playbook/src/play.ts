import { openSync, statSync } from 'node:fs';
import { constants } from 'node:os';
import { printable } from '@factotum/graph/format';
import { ExitCode } from './codes.js';
import { Sessions } from './connection/sessions.js';
import { flagVariables } from './flag-variables.js';
import type { Options } from './options.js';
import { loadPlaybook, type Playbook } from './playbook/load.js';
import { JSON_VERSION, JsonReport } from './report/json-report.js';
import { reportProblems } from './report/problems.js';
import { Progress } from './report/progress.js';
import { listTasks } from './report/task-list.js';
import { Terminal } from './report/terminal.js';
import { TextReport } from './report/text-report.js';
import { TraceReport } from './report/trace-report.js';
import { Forks } from './run/forks.js';
import type { Observer } from './run/observer.js';
import { runGraph } from './run/run-graph.js';
import { runPlays } from './run/run-plays.js';
import { Run } from './run/run.js';
import type { Secrets } from './secrets.js';
import { Sources } from './source/sources.js';

/** Checks a playbook, runs it, and gives the exit code. */
export async function play(options: Options): Promise<number> {
  const { playbook: path, inventory = [], extraVars = [], limit, json = false } = options;
  // Arguments are open to every user of the machine, and -e may hold a password.
  if (extraVars.length > 0) process.title = 'factotum-play';
  const sources = new Sources();
  const defaults = await flagVariables(options);
  if (typeof defaults === 'number') return defaults;
  for (const name of defaults.keys()) sources.defined.add(name);
  const playbook = loadPlaybook(
    { playbook: path, inventories: inventory, extraVariables: extraVars, limit, defaults },
    sources,
  );
  for (const warning of sources.warnings)
    console.error(`[WARNING]: ${printable(sources.secrets.hide(warning))}`);
  if (!playbook) return reportProblems(sources, json);

  if (options.trace !== undefined && isOneOf(options.trace, [...sources.files.keys()])) {
    console.error(`error: --trace would overwrite ${options.trace}, which is an input. Name another file.`);
    return ExitCode.Error;
  }
  if (options.listTasks) console.log(listTasks(path, playbook, sources.secrets, json));
  else if (options.syntaxCheck) {
    console.log(
      json ? JSON.stringify({ version: JSON_VERSION, exitCode: 0, diagnostics: [] }) : `\nplaybook: ${path}`,
    );
  } else return runPlaybook(playbook, options, sources.secrets);
  return ExitCode.Success;
}

function isOneOf(path: string, others: string[]): boolean {
  const file = statSync(path, { throwIfNoEntry: false });
  return others.map((other) => statSync(other)).some(({ dev, ino }) => dev === file?.dev && ino === file.ino);
}

function observersFor(playbook: Playbook, options: Options): Observer[] {
  const observers: Observer[] = [];
  // Opened now, so that a bad path is found before anything runs.
  const traceFile = options.trace === undefined ? undefined : openSync(options.trace, 'w');
  if (options.json) observers.push(new JsonReport((text) => process.stdout.write(text)));
  else {
    const terminal = new Terminal(process.stdout);
    const total = playbook.plays.reduce((sum, { tasks, targets }) => sum + tasks.length * targets.length, 0);
    if (terminal.isLive) observers.push(new Progress(terminal, total));
    observers.push(new TextReport(terminal, options.verbose ?? false));
  }
  if (traceFile !== undefined) observers.push(new TraceReport(playbook.dialect, traceFile));
  return observers;
}

async function runPlaybook(playbook: Playbook, options: Options, secrets: Secrets): Promise<number> {
  const sessions = new Sessions(playbook.folder);
  const forks = new Forks(options.forks, (host) => sessions.rest(host));
  const run = new Run(sessions, forks, observersFor(playbook, options), secrets);
  let signalExitCode: number | undefined;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => {
      // A second signal does not wait. The hosts still end their commands, because their connections close.
      if (signalExitCode !== undefined) process.exit(signalExitCode);
      signalExitCode = signal === 'SIGINT' ? ExitCode.Interrupted : 128 + constants.signals[signal];
      void sessions.closeAll();
    });
  }
  try {
    await (playbook.dialect === 'graph' ? runGraph(playbook.plays[0], run) : runPlays(playbook.plays, run));
  } finally {
    await sessions.closeAll();
  }
  const exitCode = signalExitCode ?? run.recap.exitCode;
  run.tell((observer) => observer.runEnded?.(run.recap, exitCode));
  if (signalExitCode !== undefined) console.error('[ERROR]: The run was interrupted.');
  return exitCode;
}
