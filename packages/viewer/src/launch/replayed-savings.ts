import { sum } from 'd3-array';
import { Bounds } from './bounds.js';
import { isNarrow, likelyOf, widened, within } from './figures.js';
import {
  hidesWork,
  isUnwatched,
  lengthOf,
  NOTICEABLE,
  partsOf,
  timeWithin,
  type Figure,
  type Range,
} from './launch.js';
import { behindStalls, middlingOf, readingsOf } from './readings.js';
import { RecordedOrder } from './recorded-order.js';
import { replay, type Change, type Reading } from './replay.js';
import { isTime, type Script, type TimeStep } from './script.js';
import type { Linking } from './signals.js';
import type { Startup } from './startup.js';
import { sharedTimesOf, slicedWorkIn } from './unseen.js';

/** An unchanged replay may miss the recorded time by this share, for the launcher's own steps, and still be trusted. */
const FAITHFUL = 0.05;

/** What a change touches. */
export interface Reach {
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

/** Replays a change under each reading of the trace, and makes one figure of what it saves in them. */
export class ReplayedSavings {
  /** How many steps each figure replays. */
  readonly cost: number;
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
  /** Some wait is as likely to hang on another task as not. */
  private readonly hasOpenLinks: boolean;
  private readonly bounds?: Bounds;
  private readonly sharedTimes?: number[];
  private readonly slicedWork: number;
  /** By how much the replay misses what was recorded. Something went on that it knows nothing of. */
  private readonly misfit: number;

  constructor(
    private readonly startup: Startup,
    private readonly script: Script,
    /** What the app's own code costs the launch. */
    private readonly ifUndisturbed: () => Figure,
  ) {
    const { app, tasks, loads, intrusions } = this.script;
    const steps = [...tasks, app, ...loads.map((load) => load.steps)].flat().filter(isTime);
    this.steps = steps.concat(intrusions.map(({ step }) => step));
    this.unsearched = this.steps.filter(({ start }) => start < (startup.launch.unsearchedUntil ?? 0));
    this.hasOpenLinks = this.script.links.some(({ kind }) => kind !== 'held');
    this.bounds = hidesWork(startup.launch) ? new Bounds(startup, this.script, this.steps) : undefined;
    const links = sum(this.script.links, ({ causes }) => 1 + causes.length);
    this.cost = (this.steps.length + links) * (this.bounds || links > 0 ? 3 : 1);
    this.sharedTimes = isUnwatched(startup.launch) ? sharedTimesOf(startup.launch) : undefined;
    this.slicedWork = slicedWorkIn(startup.launch, startup);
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

  /** For a change with a replay of its own, which `timeUnder` gives. */
  savingOf(timeUnder: (reading: Reading) => number, beforeLaunch: number): Range {
    const saved = this.readings.map(
      ({ reading, unchanged }) => unchanged + beforeLaunch - timeUnder(reading),
    );
    return rangeOf(saved, this.misfit);
  }

  /** A task that gets ahead of other work may have to wait for it, for any time. */
  saving(changes: Change[], reach: Reach): Figure {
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
}

function rangeOf(saved: number[], margin = 0): Range {
  return { least: Math.max(0, Math.min(...saved) - margin), most: Math.max(0, Math.max(...saved) + margin) };
}
