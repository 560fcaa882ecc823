import { Scheduler } from '@factotum/runtime/scheduler';
import { lengthOf } from './launch.js';
import { Turnstile, type RecordedOrder } from './recorded-order.js';
import type { Script, Step, TimeStep } from './script.js';
import { Signals, type Linking } from './signals.js';
import type { Startup } from './startup.js';
import { WakeUps } from './wake-ups.js';

/** How much longer than its last round a poll's next one may be. */
const BACKOFF = 2;

/** One way to settle what a recording leaves in doubt. */
export interface Reading {
  /** Each wait whose end is in doubt is shorter by this share of its doubt. */
  shortening?: number;
  /** Each wait whose beginning is in doubt was set up as early as it can have been. */
  earliestWaits?: boolean;
  /** Without this, each undeclared wait takes as long as it did. */
  linking?: Linking;
  /** No work gets ahead of any that came before it. */
  order?: RecordedOrder;
}

/** How a replay differs from what was recorded. */
export interface Change extends Reading {
  /** Whether a step takes no time. */
  isFree?: (step: TimeStep) => boolean;
  /** Tasks that do not run. */
  absent?: ReadonlySet<number>;
  /** A task, by its index in the whole launch, that makes no call of `context.launch`. */
  notAsking?: number;
  /** A task, by its index in the whole launch, that takes no promise step, and so lets nobody go first. */
  notYielding?: number;
  /** A task, by its index in the whole launch, that takes a promise step in place of each wait, and one more to end. */
  yielding?: number;
  /** Nothing holds the thread: each step that is not free is a wait of this length. */
  asWait?: (step: TimeStep) => number;
  /** The length of a task's `import` step. */
  importTime?: (task: number) => number;
}

/** Runs a startup again on one simulated thread, with the launcher's scheduler, and gives how long it takes. */
export function replay(
  { launch, plan, members, cause, start }: Startup,
  script: Script,
  change: Change,
): number {
  const {
    isFree,
    absent,
    notAsking,
    notYielding,
    yielding,
    shortening = 0,
    earliestWaits,
    linking,
    order,
    asWait,
    importTime,
  } = change;
  const signals = linking && new Signals(linking, script.links.length, launch.tasks.length, absent);
  const wakeUps = new WakeUps();
  const turnstile =
    order &&
    new Turnstile(
      order,
      (step, task) => !!(isFree?.(step) || absent?.has(task)),
      (resume, due) => wakeUps.add(resume, due),
    );
  const ends = new Milestones(script.tasks.length);
  const loaded = new Milestones(script.tasks.length);
  let now = 0;
  let end = 0;
  /** Promise steps are queued at times before 0, in the order in which they come. */
  let yields = 0;

  /** When a wait began, here and in the recording, and how long it took. */
  const timingOf = (step: TimeStep): Pick<TimeStep, 'start' | 'length' | 'doubt'> & { from: number } => {
    const { setUpIn, request } = step;
    if (!setUpIn || !request || (request.orLater && !earliestWaits))
      return { from: now, start: step.start, length: step.length, doubt: step.doubt };
    const { start, doubt = 0 } = request;
    const from = setUpIn.replayedAt + (isFree?.(setUpIn) ? 0 : start - setUpIn.start);
    return { from, start, length: lengthOf(request), doubt };
  };

  const wait = (step: TimeStep, resume: () => void): void => {
    const { from, start, length, doubt } = timingOf(step);
    const recorded = step.resumedAt === undefined ? undefined : { at: step.resumedAt, shift: from - start };
    wakeUps.add(resume, from + length - shortening * doubt, recorded);
  };

  const giveWay = (resume: () => void): void => wakeUps.add(resume, -1 / ++yields);

  const waitForOthers = (step: TimeStep, resume: () => void): void => {
    const { link } = step;
    if (!link || !signals?.binds(link)) return wait(step, resume);
    if (link.causes.length === 0) return wakeUps.add(resume, link.end - start);
    if (link.kind !== 'polled') return signals.await(link, () => giveWay(resume));
    // If its timer is too soon, a poll notices at once, or as late as after another round that backs off.
    const due = now + step.length;
    const lag = linking === 'any' ? 0 : BACKOFF * step.length;
    signals.await(link, () => wakeUps.add(resume, now <= due ? due : now + lag));
  };

  const play = (steps: Step[], from: number, done?: () => void): void => {
    let next = from;
    const resume = (): void => play(steps, next, done);
    while (next < steps.length) {
      const step = steps[next++];
      if (step.kind === 'time') {
        if (turnstile?.admits(step, now, () => play(steps, next - 1, done)) === false) return;
        if (step.holds) step.replayedAt = now;
        if (signals && step.ends) for (const link of step.ends) signals.send(link);
        if (isFree?.(step) || signals?.spares(step)) continue;
        if (asWait) {
          const length = asWait(step);
          if (length > 0) return wakeUps.add(resume, now + length);
        } else if (step.holds) now += step.length;
        else return waitForOthers(step, resume);
      } else if (step.kind === 'yield') return giveWay(resume);
      else if (step.kind === 'need') {
        const { link } = step;
        if (!signals?.binds(link)) continue;
        if (link.causes.length === 0 && now < link.end - start) return wakeUps.add(resume, link.end - start);
        if (!signals.isOver(link)) return signals.await(link, () => giveWay(resume));
      } else if (step.kind === 'import') now += importTime!(step.task);
      else if (step.kind === 'ask') scheduler.run([step.task]);
      else if (step.kind === 'call') {
        if (cause === undefined) end = now;
        scheduler.run(step.tasks.filter((task) => !absent?.has(task)));
      } else if (step.kind === 'finish') {
        if (cause === undefined || step.task === cause) end = now;
        // What it left under way does not wait for the work of its dependents.
        resume();
        scheduler.finish(step.task, true);
        return ends.reach(step.task);
      } else if (!ends.has(step.task) && !absent?.has(step.task)) return ends.await(step.task, resume);
    }
    done?.();
  };

  const load = (index: number): void => {
    const { task, steps } = script.loads[index];
    const next = script.loads.at(index + 1);
    if (next?.overlaps) wakeUps.add(() => load(index + 1), now);
    play(steps, 0, () => {
      loaded.reach(task);
      if (next && !next.overlaps) wakeUps.add(() => load(index + 1), now);
    });
  };

  const loadedAhead = new Set(script.loads.map(({ task }) => task));
  const scheduler: Scheduler = new Scheduler(plan, {
    concurrency: script.concurrency,
    start(task) {
      let steps = script.tasks[task];
      if (members[task] === notAsking) steps = steps.filter(isOwn);
      if (members[task] === notYielding) steps = steps.filter(({ kind }) => kind !== 'yield');
      if (members[task] === yielding) steps = steps.flatMap(afterYield);
      const run = (): void => play(steps, 0);
      if (loadedAhead.has(task) && !loaded.has(task)) loaded.await(task, run);
      else run();
    },
  });
  for (const { start, step } of script.intrusions) wakeUps.add(() => play([step], 0), start);
  play(script.app, 0);
  if (script.loads.length > 0) load(0);
  do {
    for (let next = wakeUps.take(now); next; next = wakeUps.take(now)) {
      now = Math.max(now, next.due);
      next.resume();
    }
  } while (signals?.unstick() || turnstile?.unstick());
  return end;
}

const isOwn = ({ kind }: Step): boolean => kind !== 'ask' && kind !== 'join';

const afterYield = (step: Step): Step[] =>
  step.kind === 'finish' || (step.kind === 'time' && !step.holds) ? [{ kind: 'yield' }, step] : [step];

/** Something that happens once to each task, and can be waited for. */
class Milestones {
  private readonly reached: Uint8Array;
  private readonly waiters = new Map<number, (() => void)[]>();

  constructor(tasks: number) {
    this.reached = new Uint8Array(tasks);
  }

  has(task: number): boolean {
    return this.reached[task] === 1;
  }

  await(task: number, resume: () => void): void {
    if (!this.waiters.get(task)?.push(resume)) this.waiters.set(task, [resume]);
  }

  reach(task: number): void {
    this.reached[task] = 1;
    this.waiters.get(task)?.forEach((resume) => resume());
  }
}
