import { AT_ONCE } from '@factotum/runtime/trace/format';
import { bisector, group } from 'd3-array';
import {
  lengthOf,
  NOTICEABLE,
  type Launch,
  type LaunchTask,
  type Span,
  type UndeclaredWait,
} from './launch.js';
import type { Hold } from './thread.js';

/** Once so many holds have been searched, what ended a wait is looked for only among the last few before its end. */
const MAX_SEARCHED = 100_000;
const LOOK_BACK = 8;
/** So many timers of any lengths may be the rounds of a poll that backs off. Of one length, two are enough. */
const ROUNDS = 3;
/** Two timers whose lengths differ by fewer milliseconds than this were set alike. */
const ALIKE = 0.5;

/** What a poll asks about may be done this many milliseconds after the work that led to it. */
const EFFECT_LAG = 10;

const byStart = bisector((hold: Hold) => hold.start);

/** The callback of a timer, with the time since the one before. */
interface Round extends Span {
  hold: Hold;
  delay: number;
}

/** Finds the waits of each task that another's code ended, or may have. `holds` are those of a measured thread, in order. */
export function addUndeclaredWaits(launch: Launch, holds: Hold[]): void {
  const { tasks } = launch;
  let searched = 0;
  const holdsIn = ({ start, end }: Span): Hold[] => {
    const [first, last] = [byStart.left(holds, start), byStart.left(holds, end)];
    const lookBack = Math.max(LOOK_BACK, MAX_SEARCHED - searched);
    searched += last - first;
    if (last - first > lookBack) launch.unsearchedUntil = Math.max(end, launch.unsearchedUntil ?? 0);
    return holds.slice(Math.max(first, last - lookBack), last);
  };
  launch.appCallbacks = holds.filter(isCallbackOfApp).map(({ start }) => start);
  const turns = new Turns(tasks, holds, holdsIn);
  const owns = group(holds, ({ task }) => task);
  const rounds = tasks.map((task, index) => roundsOf(task, owns.get(index) ?? []));
  const goesOn = new Set(rounds.flatMap((own) => own.filter(isRepeated).map(({ hold }) => hold)));

  tasks.forEach((task, index) => {
    const wakings = resumptionsOf(task, owns.get(index) ?? []).flatMap(
      (wait) => turns.wakingOf(index, wait) ?? [],
    );
    const pollOf = (start: number, lastRound: Span): UndeclaredWait | [] => {
      const work = holdsIn(lastRound).filter((hold) => hold.task !== index && !goesOn.has(hold));
      const causes = lastOfEachTask(work);
      return causes.length > 0 ? { kind: 'polled', start, end: lastRound.end, causes } : [];
    };
    const polls = [
      ...rounds[index].flatMap((round) =>
        goesOn.has(round.hold) ? [] : { start: rounds[index][0].start, round },
      ),
      ...[...lastRetryOf(task), ...lastRequestsOf(task, owns.get(index) ?? [])].map((round) => ({
        start: task.run!.start,
        round,
      })),
    ];
    if (polls.length > 0) task.polls = polls.map(({ start, round }) => ({ start, end: round.end }));
    const waits = [
      ...wakings,
      ...polls.flatMap(({ start, round }) => pollOf(start, round)),
      ...heldAnswersOf(task, owns.get(index) ?? [], holds),
      ...lateAwaitsOf(launch, index, holds),
    ];
    if (waits.length > 0) task.undeclared = waits;
  });
}

/** The launcher's own steps are no task's either, but they follow straight on other work. */
function isCallbackOfApp({ task, start, due, woken }: Hold, index: number, holds: Hold[]): boolean {
  if (task !== undefined || woken || due === AT_ONCE || index === 0) return false;
  return due !== undefined || start - holds[index - 1].end >= NOTICEABLE;
}

/** A server may have held the task's answer until another's request, as it does for a lock or a queue. */
function heldAnswersOf({ run }: LaunchTask, own: Hold[], holds: Hold[]): UndeclaredWait[] {
  return own.flatMap(({ start: end, since, behind }): UndeclaredWait | [] => {
    if (!run || end >= run.end || since === undefined || behind === undefined) return [];
    const asker = byStart.right(holds, behind);
    return { kind: 'held', start: since, end, causes: lastOfEachTask(holds.slice(asker - 1, asker)) };
  });
}

/** A task that finds a promise settled would have to wait for it if it came sooner, unless it depends on the settler anyway. */
function lateAwaitsOf({ tasks, edges }: Launch, task: number, holds: Hold[]): UndeclaredWait[] {
  const { run, lateAwaits = [] } = tasks[task];
  return lateAwaits.flatMap(({ at, settled }): UndeclaredWait | [] => {
    const settler = holds[byStart.right(holds, settled) - 1] as Hold | undefined;
    if (!run || !settler || at < run.start || at > run.end || settler.task === task) return [];
    if (
      edges[task].some(
        ({ to, kind }) => kind === 'required' && to === settler.task && settled <= (tasks[to].run?.end ?? 0),
      )
    )
      return [];
    return { kind: 'late', start: at, end: settled, causes: lastOfEachTask([settler]) };
  });
}

/** A turn of the event loop is one callback, with all the promise steps that follow from it. */
class Turns {
  /** For each hold, the one that opened its turn. */
  private readonly openers: Hold[] = [];

  constructor(
    private readonly tasks: LaunchTask[],
    private readonly holds: Hold[],
    private readonly holdsIn: (span: Span) => Hold[],
  ) {
    for (const hold of holds)
      this.openers.push((hold.woken || hold.due === AT_ONCE ? this.openers.at(-1) : undefined) ?? hold);
  }

  /** A task that resumes in a turn that it did not open was woken by the code that ran before it there. */
  wakingOf(task: number, wait: Span): UndeclaredWait | undefined {
    const { tasks, holds } = this;
    const at = byStart.right(holds, wait.end) - 1;
    const opener = this.openers[at] as Hold | undefined;
    if (!opener || opener.task === task || opener.start <= wait.start) return undefined;
    if (wait.end - holds[at].end > NOTICEABLE) return undefined;
    const turn = { start: opener.start, end: wait.end };
    if (tasks[task].asks?.some(({ end }) => end >= turn.start && end <= turn.end)) return undefined;
    // Another task's socket may bring the answer to this one's own request.
    const asker =
      opener.since === undefined ? opener.task : holds[byStart.right(holds, opener.since) - 1]?.task;
    if (asker === task) return undefined;

    const work = this.holdsIn(turn).filter((hold) => hold.task !== task);
    const runOf = (hold: Hold): Span | undefined => tasks[hold.task ?? -1]?.run;
    // Nothing tells who sent the request to a worker or a session that an earlier task left.
    if (opener.orLater && asker === opener.task && (runOf(opener)?.end ?? 0) <= turn.start)
      return { ...wait, kind: 'answered', causes: lastOfEachTask([opener, ...work]) };
    const askers = [opener, ...work].filter((hold) => hold.task === asker);
    // Whoever wrote last to a shared socket has not had its answer, so this was the task's own.
    if (askers.length === 0) return undefined;
    const begun = work.filter((hold) => (runOf(hold)?.start ?? 0) >= turn.start);
    return { ...wait, kind: 'woken', causes: lastOfEachTask([...askers, ...begun]) };
  }
}

/** The gaps between a task's holds, and the one before its end: a task may return a promise and never run again. */
function resumptionsOf({ run, status }: LaunchTask, own: Hold[]): Span[] {
  if (!run) return [];
  const during = own.filter(({ start }) => start >= run.start && start < run.end);
  return during
    .map(({ end }, index) => ({
      start: end,
      end: during.at(index + 1)?.start ?? (status === 'finished' ? run.end : end),
    }))
    .filter((gap) => lengthOf(gap) >= NOTICEABLE);
}

/** A task's timers, if they are enough to be those of a poll, or else those that its code would have set again. */
function roundsOf({ run }: LaunchTask, own: Hold[]): Round[] {
  const rounds: Round[] = [];
  for (const hold of own) {
    const { start: end, since, due, notBefore, woken, orLater } = hold;
    if (!run || end >= run.end || woken || orLater || notBefore !== undefined || due === AT_ONCE) continue;
    const last = rounds.at(-1);
    if (since !== undefined && due !== undefined)
      rounds.push({ start: last?.end ?? since, end, hold, delay: due - since });
    // An interval's later rounds tell neither time.
    else if (last && since === undefined) rounds.push({ ...last, start: last.end, end, hold });
  }
  if (rounds.length >= ROUNDS) return rounds;
  // The check between two rounds is quicker than a round.
  if (rounds.some(isRepeated) && lengthOf(rounds[1]) < 2 * rounds[1].delay) return rounds;
  return rounds.filter(({ hold }) => hold.repeats);
}

function isRepeated({ delay }: Round, index: number, rounds: Round[]): boolean {
  return index + 1 < rounds.length && Math.abs(rounds[index + 1].delay - delay) < ALIKE;
}

/** A task that tries again polls too. This gives its last attempt that failed, with the pause after it, if there is one. */
function lastRetryOf({ run }: LaunchTask): Span[] {
  const pauses = run?.parts.filter(({ name }) => name === 'pausing') ?? [];
  return pauses.slice(-1).map(({ end }) => ({ start: pauses.at(-2)?.end ?? run!.start, end }));
}

/** A task may poll with no timer, by asking the same again. This gives the last two rounds of each run of like requests. */
function lastRequestsOf({ run }: LaunchTask, own: Hold[]): Span[] {
  const answers = own.filter(
    ({ start, since, notBefore, due, woken, repeats, orLater }) =>
      run &&
      start < run.end &&
      since !== undefined &&
      !woken &&
      (repeats || !orLater) &&
      (notBefore !== undefined || due === undefined),
  );
  return answers.flatMap(({ start: end, since, repeats }, index) => {
    if (!repeats || answers[index + 1]?.repeats) return [];
    return { start: Math.min(since!, answers[index - 1]?.since ?? since!) - EFFECT_LAG, end };
  });
}

function lastOfEachTask(holds: Hold[]): UndeclaredWait['causes'] {
  const starts = new Map(holds.map(({ task, start }) => [task, start]));
  return [...starts].flatMap(([task, at]) => (task === undefined ? [] : { task, at }));
}
