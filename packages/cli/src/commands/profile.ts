import { readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { inspect, TIMINGS_FILE, UsageError, type Timings } from '@factotum/compiler';
import {
  readTrace,
  taskTimingsOf,
  traceOfJournal,
  ViewerCode,
  type Journal,
  type Report,
} from '@factotum/viewer';
import { record, type Recorded } from '../profile/record.js';
import { repeatingTimersOf } from '../profile/repeating-timers.js';
import { ExitCode, printErrors } from '../terminal.js';
import { writeOut } from '../write-out.js';
import { checkMilliseconds, checkReportFlags, printReport, type ReportFlags } from './report.js';

export interface ProfileFlags extends ReportFlags {
  trace?: string;
  learn?: boolean;
  timeout: string;
}

interface Problem {
  message: string;
  fix: string;
}

export async function profileCommand(command: string[], flags: ProfileFlags): Promise<void> {
  checkReportFlags(flags);
  checkMilliseconds('--timeout', flags.timeout);
  if (flags.trace !== undefined && !/\.json$/i.test(flags.trace)) {
    throw new UsageError(`--trace takes a .json file, and ${flags.trace} is not one`);
  }
  // A mistake in the settings is better found before the app has run.
  const project =
    flags.learn || flags.config !== undefined ? await inspect({ config: flags.config }) : undefined;
  const recorded = await record(command, Number(flags.timeout));
  const { journal } = recorded;
  if (journal) nameEntry(journal, command, recorded.doubt !== undefined);
  const report = journal && (await reportOn(journal, flags));
  const problem = problemOf(command.join(' '), recorded, report, flags.timeout);
  if (problem) {
    const fix = flags.learn ? `${problem.fix} ${TIMINGS_FILE} was left as it is.` : problem.fix;
    await printErrors({
      root: '.',
      diagnostics: [{ code: ViewerCode.NotProfiled, ...problem, fix, places: [] }],
    });
    process.exitCode = ExitCode.Errors;
  } else if (flags.learn) await learn(report!, project!);
}

/** A script may run several programs, and the first that stays up is taken for the app. */
function nameEntry({ closing, moments }: Journal, command: string[], isInDoubt: boolean): void {
  const entry = closing?.entry;
  if (entry === undefined || moments.length === 0) return;
  if (!isInDoubt && command.some((part) => resolve(part) === entry)) return;
  console.error(`factotum-gen: this is the startup of ${relative('.', entry)}.`);
}

async function reportOn(journal: Journal, flags: ProfileFlags): Promise<Report> {
  const text = JSON.stringify(traceOfJournal(journal, process.cwd(), await repeatingTimersOf(journal)));
  if (flags.trace !== undefined) await writeOut(flags.trace, text);
  const trace = readTrace(text, 'the recording');
  if (!trace.ok) throw new Error(trace.diagnostics[0].message);
  return printReport(trace.launch, [], flags);
}

function problemOf(
  command: string,
  { ending, journal, doubt }: Recorded,
  report: Report | undefined,
  timeout: string,
): Problem | undefined {
  const partial = report ? ' The report shows what was recorded until then.' : '';
  if (ending.kind === 'unstartable') {
    return {
      message: `\`${command}\` cannot be started: ${ending.error.message}`,
      fix: 'Give the program and each of its arguments after `--`, with no quotes around them all.',
    };
  }
  // That is how a user says that an app which never calls `launchAll()` is up.
  if (ending.kind === 'interrupted' && !journal?.betweenCalls) {
    return {
      message: `\`${command}\` was interrupted`,
      fix: `Let it run until the app has settled.${partial}`,
    };
  }
  if (ending.kind === 'timeout') {
    const state = stateAtTimeout(journal, report);
    const stuck = journal && !journal.closing ? ', and its thread did not answer' : '';
    return {
      message: `\`${command}\` ${state} after ${timeout} ms${stuck}, so it was stopped`,
      fix: `If it only needs longer, give a larger --timeout.${partial}`,
    };
  }
  if (ending.kind === 'exited' && ending.code !== 0 && !(journal?.settled && journal.closing)) {
    const how = ending.signal ? `was killed by ${ending.signal}` : `exited with ${ending.code}`;
    return { message: `\`${command}\` ${how}`, fix: `Its own output, above, may say why.${partial}` };
  }
  if (!report || report.outcome === 'empty') {
    return {
      message: `\`${command}\` ended without launching a task`,
      fix: 'Give a command that runs the app on Node, on its main thread, and leaves NODE_OPTIONS set. The app must be built with this release of Factotum.',
    };
  }
  if (report.outcome === 'finished' && doubt) {
    return {
      message: `the program that was reported may not be the app, since \`${command}\` ${doubt}`,
      fix: "Give profile the app's own command, once you have run any step that must come first. In a shell script, `exec` before the app's command also shows that it is the last.",
    };
  }
  if (report.outcome === 'finished' && journal?.outlasted) {
    return {
      message: `\`${command}\` was not ready when the report says, since a second launcher's startup came later`,
      fix: 'Only the first launcher is recorded. Give one launcher all the tasks, or profile an entry that starts just one.',
    };
  }
  if (report.outcome === 'finished') return undefined;
  const how = { failed: 'failed', stopped: 'was stopped', unfinished: 'was unfinished when the app exited' };
  return {
    message: `the launch ${how[report.outcome]}`,
    fix: 'The report lists the tasks that did not finish.',
  };
}

function stateAtTimeout(journal: Journal | undefined, report: Report | undefined): string {
  if (!journal || !report || report.outcome === 'empty') return 'had launched no task';
  if (journal.settled) return 'had not finished its shutdown';
  return journal.betweenCalls ? 'had not called launchAll()' : 'had not settled';
}

/** A task that did not run this time, such as one of another graph, keeps what was learned of it. */
async function learn(
  { launch }: Report,
  { root, graphs }: Awaited<ReturnType<typeof inspect>>,
): Promise<void> {
  const file = relative('.', join(root, TIMINGS_FILE));
  const declared = new Set(graphs.flatMap(({ tasks }) => tasks.map(({ name }) => name)));
  const kept = Object.entries(learnedIn(file)).filter(([name]) => declared.has(name));
  const tasks = [...new Map([...kept, ...Object.entries(taskTimingsOf(launch))])];
  const timings: Timings = {
    version: 1,
    tasks: Object.fromEntries(tasks.sort(([a], [b]) => (a < b ? -1 : 1))),
  };
  await writeOut(file, `${JSON.stringify(timings, null, 2)}\n`);
}

function learnedIn(file: string): Timings['tasks'] {
  try {
    const { version, tasks } = JSON.parse(new TextDecoder().decode(readFileSync(file))) as Partial<Timings>;
    return (version === 1 && tasks) || {};
  } catch {
    // There is no file yet, or a damaged one, which is written anew.
    return {};
  }
}
