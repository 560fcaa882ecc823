import { openSync, statSync } from 'node:fs';
import { constants } from 'node:os';
import { placeAt } from '@factotum/graph';
import { printable } from '@factotum/graph/format';
import { Code, ExitCode } from './codes.js';
import { readConfig } from './config.js';
import type { Options } from './options.js';
import { addVaultPasswordsOf, askPasswords } from './passwords.js';
import { DEFAULT_FORKS, verbosityOf } from './playbook/flags.js';
import { loadPlaybook, openPlaybook } from './playbook/load.js';
import type { Playbook } from './playbook/project.js';
import { Prompter } from './prompter.js';
import { JSON_VERSION, JsonReport } from './report/json-report.js';
import { listPlays, plannedWork } from './report/listing.js';
import { reportProblems } from './report/problems.js';
import { Progress } from './report/progress.js';
import { Terminal } from './report/terminal.js';
import { TextReport } from './report/text-report.js';
import { TraceReport } from './report/trace-report.js';
import type { Observer } from './run/observer.js';
import { runGraph } from './run/run-graph.js';
import { runPlays } from './run/run-plays.js';
import { Run } from './run/run.js';
import { Refused, Sources } from './source/sources.js';
import { TemplateError } from './template/value.js';

/** Checks a playbook, runs it, and gives the exit code. */
export async function play(options: Options): Promise<number> {
  const { playbook: path, json = false } = options;
  // Arguments are open to every user of the machine, and -e may hold a password.
  if (options.extraVars) process.title = 'factotum-play';
  const sources = new Sources();
  const prompter = new Prompter();
  const playbook = await load(options, sources, prompter).finally(() => prompter.release());
  if (typeof playbook === 'number') return playbook;
  for (const warning of sources.warnings) console.error(`[WARNING]: ${printable(sources.hideAll(warning))}`);
  if (!playbook) return reportProblems(sources, json);

  if (options.trace !== undefined && isOneOf(options.trace, [...sources.files.keys()])) {
    console.error(`error: --trace would overwrite ${options.trace}, which is an input. Name another file.`);
    return ExitCode.Error;
  }
  if (options.listTasks || options.listHosts || options.listTags) console.log(listPlays(playbook, options));
  else if (options.syntaxCheck) {
    console.log(
      json ? JSON.stringify({ version: JSON_VERSION, exitCode: 0, diagnostics: [] }) : `\nplaybook: ${path}`,
    );
  } else return runPlaybook(playbook, options, prompter);
  return ExitCode.Success;
}

/** Gives an exit code if a password was needed and not had, and nothing if the sources have problems. */
async function load(
  options: Options,
  sources: Sources,
  prompter: Prompter,
): Promise<Playbook | number | undefined> {
  const config = readConfig(sources);
  const opened = openPlaybook(options.playbook, config, sources);
  // A playbook that is encrypted itself can only be read once the passwords are known.
  const settings = opened?.config ?? config;
  const passwords = await askPasswords(options, settings, prompter, sources);
  if (typeof passwords === 'number') return passwords;
  const exitCode = await addVaultPasswordsOf(options, settings, prompter, sources);
  if (exitCode !== undefined) return exitCode;
  if (!opened) sources.clearDiagnostics();
  const playbook = opened ?? openPlaybook(options.playbook, config, sources);
  return playbook && loadPlaybook(playbook.root, options, playbook.config, passwords, sources);
}

function isOneOf(path: string, others: string[]): boolean {
  const file = statSync(path, { throwIfNoEntry: false });
  return others.map((other) => statSync(other)).some(({ dev, ino }) => dev === file?.dev && ino === file.ino);
}

function observersFor(playbook: Playbook, options: Options, prompter: Prompter): Observer[] {
  const observers: Observer[] = [];
  // Opened now, so that a bad path is found before anything runs.
  const traceFile = options.trace === undefined ? undefined : openSync(options.trace, 'w');
  if (options.json) observers.push(new JsonReport(process.stdout));
  else {
    const terminal = new Terminal(process.stdout);
    if (terminal.isLive) observers.push(new Progress(terminal, plannedWork(playbook), prompter));
    observers.push(
      new TextReport(terminal, playbook.dialect, verbosityOf(options, playbook.project.config) > 0),
    );
  }
  if (traceFile !== undefined) observers.push(new TraceReport(playbook.dialect, traceFile));
  return observers;
}

async function runPlaybook(playbook: Playbook, options: Options, prompter: Prompter): Promise<number> {
  const { config, sources } = playbook.project;
  const run = new Run(playbook, {
    forks: options.forks ?? config.forks ?? DEFAULT_FORKS,
    verbosity: verbosityOf(options, config),
    prompter,
    observers: observersFor(playbook, options, prompter),
  });
  let signalExitCode: number | undefined;
  const onTerminal = process.stdout.isTTY;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => {
      // Node forgets that nohup has told it to ignore a hang-up. But nohup also takes the output off the terminal.
      if (signal === 'SIGHUP' && !onTerminal) return;
      // A second signal does not wait. The hosts still end their commands, because their connections close.
      if (signalExitCode !== undefined) process.exit(signalExitCode);
      signalExitCode = signal === 'SIGINT' ? ExitCode.Interrupted : 128 + constants.signals[signal];
      run.interrupt();
    });
  }
  let exitCode: number;
  try {
    exitCode = await (playbook.dialect === 'graph'
      ? runGraph(playbook.plays[0], run)
      : runPlays(playbook.plays, run));
  } catch (error) {
    if (error instanceof Refused) sources.diagnostics.push(...error.diagnostics);
    else if (error instanceof TemplateError)
      sources.add({
        code: Code.BadTemplate,
        message: error.message,
        places: placeAt(error.location),
        fix: 'Correct the template.',
      });
    else throw error;
    exitCode = reportProblems(sources, false);
  } finally {
    await run.end();
  }
  run.tell((observer) => observer.runEnded?.(run.recap, signalExitCode ?? exitCode));
  if (signalExitCode !== undefined) console.error('[ERROR]: The run was interrupted.');
  return signalExitCode ?? exitCode;
}
