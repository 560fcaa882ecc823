import { sum } from 'd3-array';
import { Bounds } from './bounds.js';
import { isNarrow, likelyOf, widened } from './figures.js';
import {
  hidesWork,
  isUnwatched,
  lengthOf,
  NOTICEABLE,
  partsOf,
  timeWithin,
  type Ask,
  type Figure,
  type LaunchImport,
  type Part,
  type Range,
} from './launch.js';
import { allowForFixedEnd, allowForHoldUp } from './outside-waits.js';
import { behindStalls, middlingOf, readingsOf } from './readings.js';
import { RecordedOrder } from './recorded-order.js';
import { replay, type Change, type Reading } from './replay.js';
import { isTime, scriptOf, type Script, type TimeStep } from './script.js';
import { allowForImportSetUp, allowForSetUp } from './set-up.js';
import type { Linking } from './signals.js';
import type { Startup } from './startup.js';
import { streamingOf } from './streaming.js';
import { sharedTimesOf, slicedWorkIn } from './unseen.js';

/** An unchanged replay may miss the recorded time by this share, for the launcher's own steps, and still be trusted. */
const FAITHFUL = 0.05;

/** What a change touches. */
interface Reach {
  /** The tasks that it frees, by their index in the whole launch. */
  owners?: number[];
  /** The imports that go with them. */
  imports?: ReadonlySet<number>;
  /** The first moment at which it makes a difference. */
  from?: number;
  /** What it saves before the launch. */
  beforeLaunch?: number;
  /** The most that it may come to, where the thread was not measured. */
  boldest?: Change;
}

/** How long the launch takes under a reading, with no change. */
interface Baseline {
  reading: Reading;
  unchanged: number;
}

/** Says how much sooner an app would be ready after some change. Tasks are indexed as the startup's plan is. */
export class Estimates {
  readonly script: Script;
  /** How many steps each estimate replays. */
  readonly cost: number;
  /** For each import, how long it took before the launch. */
  private readonly early: number[];
  private readonly readings: Baseline[];
  /** The readings that give a likely figure, where the ends of waits are in doubt. */
  private readonly middling: Baseline[];
  /** For a measured thread: one reading as it is, and with the recorded order kept. */
  private readonly orderings?: { free: Baseline; kept: Baseline };
  private readonly steps: TimeStep[];
  /** How undeclared waits are read for a likely figure, if there are any. */
  private readonly usualLinking?: Linking;
  /** The steps that may have ended an undeclared wait which does not name them. */
  private readonly unsearched: TimeStep[];
  private readonly hasYields: boolean;
  /** Some wait is as likely to hang on another task as not. */
  private readonly hasOpenLinks: boolean;
  private readonly bounds?: Bounds;
  private undisturbed?: Figure;
  private readonly sharedTimes?: number[];
  private readonly slicedWork: number;
  /** By how much the replay misses what was recorded. Something went on that it knows nothing of. */
  private readonly misfit: number;

  constructor(private readonly startup: Startup) {
    this.script = scriptOf(startup);
    const { app, tasks, loads, intrusions } = this.script;
    const steps = [...tasks, app, ...loads.map((load) => load.steps)].flat().filter(isTime);
    this.steps = steps.concat(intrusions.map(({ step }) => step));
    this.unsearched = this.steps.filter(({ start }) => start < (startup.launch.unsearchedUntil ?? 0));
    this.hasYields = tasks.some((steps) => steps.some(({ kind }) => kind === 'yield'));
    this.hasOpenLinks = this.script.links.some(({ kind }) => kind !== 'held');
    this.bounds = hidesWork(startup.launch) ? new Bounds(startup, this.script, this.steps) : undefined;
    const links = sum(this.script.links, ({ causes }) => 1 + causes.length);
    this.cost = (this.steps.length + links) * (this.bounds || links > 0 ? 3 : 1);
    this.sharedTimes = isUnwatched(startup.launch) ? sharedTimesOf(startup.launch) : undefined;
    this.slicedWork = slicedWorkIn(startup.launch, startup);
    this.early = startup.launch.imports.map(({ spans }) =>
      timeWithin(spans, { start: 0, end: startup.start }),
    );
    const baselineOf = (reading: Reading): Baseline => ({
      reading,
      unchanged: replay(startup, this.script, reading),
    });
    const readings = readingsOf(steps, this.script.links).map((reading) =>
      this.bounds ? reading : behindStalls(reading, (tried) => baselineOf(tried).unchanged),
    );
    this.readings = readings.map(baselineOf);
    this.usualLinking = links > 0 ? 'sure' : undefined;
    this.middling = readings
      .filter(({ linking }) => linking === this.usualLinking)
      .flatMap(middlingOf)
      .map(baselineOf);
    if (startup.launch.thread === 'measured') {
      const free = this.readings.find(({ reading }) => reading.linking === this.usualLinking)!;
      this.orderings = {
        free,
        kept: baselineOf({ ...free.reading, order: new RecordedOrder(startup, this.script) }),
      };
    }
    const asRecorded = this.readings.filter(({ reading }) => !reading.linking);
    const misfit = Math.min(...asRecorded.map(({ unchanged }) => Math.abs(lengthOf(startup) - unchanged)));
    this.misfit = misfit > Math.max(NOTICEABLE, lengthOf(startup) * FAITHFUL) ? misfit : 0;
  }

  /** If a task took no time, by its index in the whole launch. Where imports are known, its file's are counted apart. */
  ifInstant(owner: number): Figure {
    const { thread, imports, tasks } = this.startup.launch;
    const parts = partsOf(tasks[owner]);
    const isFree = (step: TimeStep): boolean =>
      step.owner === owner && !(thread === 'measured' && step.loads);
    // An import that another task needs too would only pass to that task.
    const isShared = (group?: number): boolean =>
      group !== undefined && imports[group].tasks.some((task) => task !== owner);
    const changes: Change[] = [{ isFree }];
    if (parts.some((part) => isShared(part.import)))
      changes.push({ isFree: (step) => isFree(step) && !isShared(step.import) });
    // Unless it resumed for the answer alone, it may not have waited for that.
    const isBeside = ({ end }: Ask): boolean =>
      parts.some(({ request, end: over }) => request && request.start < end && over >= end);
    if (tasks[owner].asks?.some(isBeside)) changes.push({ isFree, notAsking: owner });
    // Its dependents could start before the work that it let in, but only if it returned no promise.
    const letsIn =
      parts.some((part) => part.isStep && lengthOf(part) >= NOTICEABLE) && !parts.some(isRealWait);
    // And a poll's very first look could find it done.
    const isPolled = this.script.links.some(
      ({ kind, causes }) => kind === 'polled' && causes.some(({ step }) => step.owner === owner),
    );
    if (letsIn || isPolled) changes.push({ isFree, notYielding: owner });
    // With nothing left to wait for, its awaits would still let the work after others' awaits go before its dependents.
    if (this.hasYields && parts.some(isRealWait)) changes.push({ isFree, yielding: owner });
    const boldest = { isFree, notAsking: owner };
    return this.saving(changes, { owners: [owner], from: parts[0].start, boldest });
  }

  /** If the app's own code took no time during the launch. Its imports are counted apart. */
  ifUndisturbed(): Figure {
    const isFree = (step: TimeStep): boolean => step.owner === undefined && step.import === undefined;
    return (this.undisturbed ??= this.saving([{ isFree }]));
  }

  /** If the app spent no time before the launch, other than on its imports. */
  ifLaunchedSooner(time: number): Figure {
    return allowForFixedEnd({ least: time, most: time }, this.startup, [], 0);
  }

  ifNotImported(groups: ReadonlySet<number>): Figure {
    const isFree = (step: TimeStep): boolean => groups.has(step.import ?? -1);
    const beforeLaunch = this.earlyTimeOf(groups);
    const { launch, end } = this.startup;
    const timeOf = (imports: LaunchImport[]): number =>
      sum(imports, ({ spans }) => timeWithin(spans, { start: 0, end }));
    const own = [...groups].map((group) => launch.imports[group]);
    // Any more would come only of the replay's happening on a luckier order.
    const limits = { least: 0, most: timeOf(own) };
    const saving = this.saving([{ isFree }], { beforeLaunch });
    const limited = { ...saving, ...within(saving, limits) };
    if (saving.likely) limited.likely = within(saving.likely, limits);
    const lowered = allowForImportSetUp(limited, this.startup, groups);
    const seen = allowForHoldUp(lowered, this.startup, { imports: groups }, beforeLaunch);
    if (!own.some(({ bundled }) => bundled)) return seen;
    // Its share of compiling the bundle, and its top-level statements, were charged to the bundle.
    const unseen = timeOf(launch.imports.filter(({ bundle }) => bundle));
    return { ...seen, most: seen.most + unseen, likely: seen.likely ?? seen };
  }

  /** If these tasks left the startup, with the imports that only they need. */
  ifDeferred(absent: ReadonlySet<number>): Figure {
    const { members } = this.startup;
    const leaving = this.importsLeavingWith(absent);
    const owners = new Set([...absent].map((task) => members[task]));
    const isFree = (step: TimeStep): boolean =>
      step.import === undefined ? owners.has(step.owner ?? -1) : leaving.has(step.import);
    const saving = this.saving([{ absent, isFree }], {
      owners: [...owners],
      imports: leaving,
      beforeLaunch: this.earlyTimeOf(leaving),
    });
    return allowForImportSetUp(saving, this.startup, leaving);
  }

  /** If the tasks' code were loaded while others wait, in the order that `profile --learn` leads to. */
  ifStreamed(): Figure {
    const moving = this.importsLeavingWith(new Set(this.startup.members.keys()));
    const streamed = streamingOf(this.startup, this.script, moving, this.early);
    const saved = this.readings.map(
      ({ reading, unchanged }) => unchanged + this.earlyTimeOf(moving) - streamed(reading),
    );
    return allowForFixedEnd(rangeOf(saved, this.misfit), this.startup, [], 0);
  }

  /** What any of these changes saves. */
  private saving(changes: Change[], reach: Reach = {}): Figure {
    const { owners = [], beforeLaunch = 0 } = reach;
    const replayed = this.replayedSaving(changes, reach);
    if (this.startup.launch.thread !== 'measured') return replayed;
    const lowered = allowForFixedEnd(replayed, this.startup, owners, reach.from ?? 0);
    if (owners.length === 0) return lowered;
    const figure = allowForSetUp(lowered, this.startup, owners, beforeLaunch);
    return allowForHoldUp(figure, this.startup, reach, beforeLaunch);
  }

  /** A task that gets ahead of other work may have to wait for it, for any time. */
  private replayedSaving(changes: Change[], reach: Reach): Figure {
    const { beforeLaunch = 0 } = reach;
    const savedWith = (change: Change, { reading, unchanged }: Baseline): number =>
      beforeLaunch + unchanged - replay(this.startup, this.script, { ...change, ...reading });
    const saved = new Map<Baseline, number[]>();
    const savedIn = (baseline: Baseline): number[] => {
      if (!saved.has(baseline))
        saved.set(
          baseline,
          changes.map((change) => savedWith(change, baseline)),
        );
      return saved.get(baseline)!;
    };
    const figure = this.figureOf(changes, reach, savedIn);
    if (!this.orderings || isNarrow({ least: beforeLaunch, most: figure.least })) return figure;
    const [free] = savedIn(this.orderings.free);
    const inOrder = savedWith(changes[0], this.orderings.kept);
    if (isNarrow({ least: inOrder, most: free })) return figure;
    return { ...widened(figure, { least: beforeLaunch }), inOrder: Math.max(beforeLaunch, inOrder) };
  }

  /** `savedIn` gives what each change saves under a reading. */
  private figureOf(
    changes: Change[],
    { owners = [], from, beforeLaunch = 0, boldest = changes[0] }: Reach,
    savedIn: (baseline: Baseline) => number[],
  ): Figure {
    const isUnsearched = this.unsearched.some(changes[0].isFree!);
    const readings = this.readings.filter(
      ({ reading }) => !isUnsearched || reading.linking === this.usualLinking,
    );
    const savedBy = readings.map(savedIn);
    const saved = savedBy.flat();
    const bounds = this.bounds?.of(boldest, from);
    if (bounds) {
      const isExact = bounds.least === bounds.most;
      return isExact
        ? bounds
        : { ...bounds, likely: within(this.likely(rangeOf(saved, this.slicedWork), owners), bounds) };
    }
    // A change that leaves the launch itself alone owes nothing to the replay.
    const margin = this.misfit > 0 && this.steps.some(changes[0].isFree!) ? this.misfit : 0;
    const rangeWith = (...linkings: Reading['linking'][]): Range =>
      rangeOf(
        savedBy.filter((_, index) => linkings.includes(readings[index].reading.linking)).flat(),
        margin,
      );
    const all = rangeOf(saved, margin);
    if (isUnsearched) {
      const { start, end } = this.startup;
      const most = Math.max(all.most, beforeLaunch + end - Math.max(start, from ?? start));
      return { least: Math.min(all.least, beforeLaunch), most, likely: all };
    }
    if (isNarrow(all)) return all;
    const usual = rangeWith(this.usualLinking);
    const middle =
      isNarrow(usual) || this.middling.length === 0
        ? undefined
        : within(rangeOf(this.middling.flatMap(savedIn), margin), usual);
    const likely = likelyOf({ ...usual, likely: middle }) ?? usual;
    if (likely.least === all.least && likely.most === all.most) return all;
    const linked = rangeWith(this.usualLinking, 'any', 'all');
    const isOpen =
      this.hasOpenLinks && !isNarrow(linked) && (linked.least < usual.least || linked.most > usual.most);
    return { ...all, likely, ...(isOpen && { open: true }) };
  }

  /** Widens what the replay gave by the work that is as likely these tasks' as any other's. */
  private likely({ least, most }: Range, owners: number[]): Range {
    const { sharedTimes, startup, misfit } = this;
    if (!sharedTimes) {
      const { tasks, others } = startup.launch;
      const nobodys = sum(owners, (owner) => timeWithin(others, tasks[owner].run!));
      if (nobodys === 0) return { least, most };
      const undisturbed = this.ifUndisturbed();
      return { least, most: Math.max(most, Math.min(nobodys, (undisturbed.likely ?? undisturbed).most)) };
    }
    // With no stalls noted, time that they shared with others may be the others' work, which stays, or theirs.
    const own = sum(owners, (owner) => sum(partsOf(startup.launch.tasks[owner]), lengthOf));
    // Format 1 does not tell when the app called, so the replay lacks any time for which it held tasks back.
    const unsure = sum(owners, (owner) => sharedTimes[owner]) + misfit;
    return { least: Math.min(least, own - unsure), most: Math.max(most, Math.min(most + unsure, own)) };
  }

  private earlyTimeOf(groups: Iterable<number>): number {
    return sum(groups, (group) => this.early[group]);
  }

  private importsLeavingWith(absent: ReadonlySet<number>): Set<number> {
    const { launch, members } = this.startup;
    if (launch.imports.length === 0) return new Set();
    const staying = new Set(members.filter((_, task) => !absent.has(task)));
    for (const owner of staying)
      for (const other of launch.tasks[owner].importsTasks ?? []) staying.add(other);
    const leaves = ({ app, tasks }: LaunchImport): boolean =>
      !app && !tasks.some((task) => staying.has(task));
    return new Set([...launch.imports.keys()].filter((group) => leaves(launch.imports[group])));
  }
}

const isRealWait = (part: Part): boolean =>
  !part.holds && part.name !== 'queued' && lengthOf(part) >= NOTICEABLE;

function rangeOf(saved: number[], margin = 0): Range {
  return { least: Math.max(0, Math.min(...saved) - margin), most: Math.max(0, Math.max(...saved) + margin) };
}

function within({ least, most }: Range, limits: Range): Range {
  const limited = (time: number): number => Math.max(limits.least, Math.min(time, limits.most));
  return { least: limited(least), most: limited(most) };
}
