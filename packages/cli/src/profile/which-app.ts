import type { Journal } from '@factotum/viewer';
import type { Exit } from './running-command.js';
import { endsWithChild } from './shell-steps.js';

/** What was seen of the command once the recorder had ended a process. */
export interface Aftermath {
  /** Absent if the command was still running. */
  exit?: Exit;
  /** The file watcher or the cluster's primary that kept it running. */
  supervisor?: { hasCompany: boolean };
  /** Another program began. */
  wentOn: boolean;
}

/**
 * The first process that launched tasks, unless it was a step before another, as a migration is.
 * If none did, the one that began last, which npm and compilers come before.
 */
export function appAmong(journals: Journal[]): Journal | undefined {
  const launched = journals.filter(hasLaunched);
  const isStep = (journal: Journal): boolean =>
    !journal.settled && launched.some((other) => beganAfter(other, journal));
  return launched.find((journal) => !isStep(journal)) ?? journals.at(-1);
}

/**
 * A step that lingers, as a migration may, looks like an app that is up. So a process that the recorder ended is the
 * app only if nothing can have been meant to follow it. Otherwise this says what the command did.
 */
export function doubtAbout(app: Journal, journals: Journal[], aftermath: Aftermath): string | undefined {
  if (journals.some((other) => isRival(other, app))) return 'ran another program that launches tasks';
  if (!app.cutShort) return undefined;
  const { chain, isSupervisedByNode = false } = app.closing?.lineage ?? {};
  if (!chain) return 'may have later steps, as it is not known what started that program';
  const { exit, supervisor, wentOn } = aftermath;
  const isSupervised = supervisor !== undefined;
  // What Node's own supervisors start next is the same app again.
  if (wentOn && !(isSupervised && isSupervisedByNode)) return 'went on to another program';

  const journalOf = (pid: number): Journal | undefined => journals.find((journal) => journal.pid === pid);
  const ancestors = chain.slice(1);
  // A recorded process that keeps its event loop going, as npm does, would have told of a next step.
  const wouldHaveTold = (pid: number, child: number): boolean =>
    (isSupervisedByNode && child === app.pid) || !!journalOf(pid)?.children.includes(child);
  const unsure = ancestors.find(
    ({ pid, commandLine }, child) =>
      !wouldHaveTold(pid, chain[child].pid) && !endsWithChild(commandLine, chain[child].commandLine),
  );
  if (unsure) return `may have later steps in \`${unsure.commandLine}\``;
  if (supervisor?.hasCompany) return 'runs another program beside it';
  if (ancestors.length === 0 || isSupervised) return undefined;
  if (!exit) return 'was still running after that program had ended';
  const mayHaveGivenUp =
    exit.kind === 'exited' && exit.code !== 0 && ancestors.some(({ pid }) => journalOf(pid));
  return mayHaveGivenUp
    ? 'failed once that program was ended, which may have kept later steps from running'
    : undefined;
}

const hasLaunched = ({ moments }: Journal): boolean => moments.length > 0;

/** It launched tasks too, is no other worker of the same cluster, and was not an earlier step that ended by itself. */
function isRival(other: Journal, app: Journal): boolean {
  if (other === app || !hasLaunched(other)) return false;
  if (other.closing && !other.cutShort && !beganAfter(other, app)) return false;
  const { lineage, entry } = app.closing ?? {};
  return !(lineage?.isSupervisedByNode && (other.closing?.entry ?? entry) === entry);
}

function beganAfter({ date, now }: Journal, earlier: Journal): boolean {
  return !!earlier.closing && date - now / 1000 > earlier.date;
}
