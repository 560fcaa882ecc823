import type {
  EpisodeName,
  PartName,
  TracedImport,
  TracedLaunch,
  TracedTask,
} from '@factotum/runtime/trace/format';
import { sum } from 'd3-array';
import type { GraphModel, ModelTask } from '../graph-model.js';

/** Shorter times than this, in milliseconds, are the launcher's own steps or noise. */
export const NOTICEABLE = 1;

/** Milliseconds since the process or page began or, where that is unknown, since the first task did. */
export interface Span {
  start: number;
  end: number;
}

/** A time that is known only to lie between two ends. */
export interface Range {
  least: number;
  most: number;
}

export interface Figure extends Range {
  /** What it is if the likelier guesses about stalls and waits are right. */
  likely?: Range;
  /** The rest of the range is no less likely, so `likely` only serves to rank it. */
  open?: true;
  /** The range begins at 0 because it has tasks get ahead of other work. This is what is saved if none does. */
  inOrder?: number;
}

export interface Part extends Span {
  /** `queued` is after its wait was over. `stalled` is a time for which someone held the thread, likely this task. */
  name: PartName | 'queued' | 'stalled';
  /** The thread was held meanwhile. */
  holds?: boolean;
  /** The import that it was held for. */
  import?: number;
  /** For a wait that ended as the thread came free: how much sooner it may have been over. */
  doubt?: number;
  /** For a wait: for how much of it the thread may have been busy, where it was not measured. */
  maybeWork?: number;
  /** For a wait: when it was last seen not to be over. */
  notBefore?: number;
  /** The wait that this is, or that led to this callback, from when it was set up. That may be before the task's other doings. */
  request?: Span & Pick<Part, 'doubt' | 'notBefore'> & { orLater?: boolean };
  /** For a wait: when the callback that it led to began. */
  resumedAt?: number;
  /** For a wait on a measured thread: nothing tells what ended it, as on a connection that is older than the launch. */
  isUnexplained?: boolean;
  /** For `queued`: it was only a promise step, which goes before any timer or socket. */
  isStep?: boolean;
}

export interface Run extends Span {
  parts: Part[];
}

export interface Episode extends Span, Pick<TracedTask, 'status' | 'error'> {
  name: EpisodeName;
}

/** A call of `context.launch`, up to its answer or else to the end of the task that made it. */
export interface Ask extends Span {
  task: number;
  /** The task that made it did not end before the answer. */
  awaited: boolean;
}

/** A wait that the code of other tasks ended, or may have, with no edge and no `context.launch` to show for it. */
export interface UndeclaredWait extends Span {
  /**
   * A task is `woken` by a promise that another settles. It is `answered` if that may have been for its own request.
   * It was perhaps `held` if a server answered it soon after another's request, which is more often chance.
   * It `polled` if it tried again or set timer after timer, or would have, or repeated a request, and stopped just after another's work.
   * It came `late` if it awaited another's promise at `start` that had been settled at the earlier time `end`.
   */
  kind: 'woken' | 'answered' | 'held' | 'polled' | 'late';
  /** The work that may have ended it, by when that began. Empty if it was the app's. */
  causes: { task: number; at: number }[];
}

export interface LaunchTask
  extends
    ModelTask,
    Pick<
      TracedTask,
      | 'status'
      | 'attempts'
      | 'error'
      | 'reason'
      | 'cause'
      | 'lateAwaits'
      | 'importsTasks'
      | 'importedBy'
      | 'bundledIn'
    > {
  /** Its first run. Absent for a task that nothing asked for. A task that was skipped has no length and no parts. */
  run?: Run;
  /** Its load ahead of need. */
  ahead?: Run;
  /** When its timers and callbacks held the thread after it had ended. */
  background?: Part[];
  /** For a measured thread: until when what it left going outside the process may have gone on. */
  unawaitedUntil?: number;
  /** How much it may have held the thread unseen, stalls included, until both it and the launch had ended. */
  unseen?: number;
  asks?: Ask[];
  undeclared?: UndeclaredWait[];
  /** For a measured thread: when it may have been polling, whether or not any task's work ended that. */
  polls?: Span[];
  episodes?: Episode[];
}

export interface LaunchImport extends TracedImport {
  spans: Span[];
  /** Until when what it set going outside the process may have gone on. */
  unawaitedUntil?: number;
}

/** A recorded launch. */
export interface Launch extends GraphModel<LaunchTask>, Pick<TracedLaunch, 'thread'> {
  /** Time 0 is the start of the process or page. */
  sinceProcess: boolean;
  /** What was recorded instead of an app's launch, such as a playbook. Its tasks cannot be deferred. */
  of?: string;
  /** When `launchAll()` was first called, if that is known. */
  launchAllAt?: number;
  /** Work before this time may have ended undeclared waits that do not name it, since there was too much to search. */
  unsearchedUntil?: number;
  /** For a measured thread: until when what the app or its imports left going outside the process may have gone on. */
  unawaitedUntil?: number;
  /** For a measured thread: when the event loop called the app's own code, in order. */
  appCallbacks?: number[];
  imports: LaunchImport[];
  /** When the thread was held by no task, or by one that is unknown. */
  others: Part[];
  /** For a measured thread: when it was held but did not run, as in a synchronous call of another process. */
  syncWaits: (Span & { task?: number })[];
  /** For a thread that was only watched: spans in which it was surely idle for so long, all told. */
  lulls: (Span & { idle: number })[];
}

/** The thread was not measured, so any task that had begun may have worked whenever it was not proven idle. */
export const hidesWork = ({ thread, of }: Launch): boolean => thread !== 'measured' && of === undefined;

/** Not even stalls were noted, so nothing tells a likely wait from likely work. */
export const isUnwatched = ({ thread, of }: Launch): boolean => thread === undefined && of === undefined;

/** The task surely held the thread meanwhile. */
export const isSureHold = ({ holds, name }: Part): boolean => !!holds && name !== 'stalled';

export const lengthOf = ({ start, end }: Span): number => end - start;

/** How much shorter a wait may have been. */
export const doubtOf = ({ doubt = 0, maybeWork = 0 }: Part): number => Math.max(doubt, maybeWork);

/** How much of these spans lies within another. */
export function timeWithin(spans: readonly Span[], { start, end }: Span): number {
  return sum(spans, (span) => Math.max(0, Math.min(span.end, end) - Math.max(span.start, start)));
}

/** These spans in order, with those that overlap or are less than `seam` apart made one. */
export function joined(spans: readonly Span[], seam = 0): Span[] {
  const result: Span[] = [];
  for (const { start, end } of [...spans].sort((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && start - last.end < seam) last.end = Math.max(last.end, end);
    else result.push({ start, end });
  }
  return result;
}

/** All of a task's time, from its load ahead to what it did after its end. */
export function partsOf({ ahead, run, background = [] }: LaunchTask): Part[] {
  return [...(ahead?.parts ?? []), ...(run?.parts ?? []), ...background];
}

/** The time that these parts took, by their name. */
export function timeByPart(parts: readonly Part[]): Record<Part['name'], number> {
  const total = { loading: 0, blocking: 0, stalled: 0, waiting: 0, pausing: 0, queued: 0 };
  for (const part of parts) total[part.name] += lengthOf(part);
  return total;
}
