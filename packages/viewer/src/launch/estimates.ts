import { sum } from 'd3-array';
import { within } from './figures.js';
import {
  lengthOf,
  NOTICEABLE,
  partsOf,
  timeWithin,
  type Ask,
  type Figure,
  type LaunchImport,
  type Part,
} from './launch.js';
import { allowForFixedEnd, allowForHoldUp } from './outside-waits.js';
import type { Change } from './replay.js';
import { ReplayedSavings, type Reach } from './replayed-savings.js';
import { scriptOf, type Script, type TimeStep } from './script.js';
import { allowForImportSetUp, allowForSetUp } from './set-up.js';
import type { Startup } from './startup.js';
import { streamingOf } from './streaming.js';

/** Says how much sooner an app would be ready after some change. Tasks are indexed as the startup's plan is. */
export class Estimates {
  readonly script: Script;
  /** How many steps each estimate replays. */
  readonly cost: number;
  /** For each import, how long it took before the launch. */
  private readonly early: number[];
  private readonly hasYields: boolean;
  private readonly replays: ReplayedSavings;
  private undisturbed?: Figure;

  constructor(private readonly startup: Startup) {
    this.script = scriptOf(startup);
    this.replays = new ReplayedSavings(startup, this.script, () => this.ifUndisturbed());
    this.cost = this.replays.cost;
    this.hasYields = this.script.tasks.some((steps) => steps.some(({ kind }) => kind === 'yield'));
    this.early = startup.launch.imports.map(({ spans }) =>
      timeWithin(spans, { start: 0, end: startup.start }),
    );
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
    return allowForFixedEnd(this.replays.savingOf(streamed, this.earlyTimeOf(moving)), this.startup, [], 0);
  }

  /** What any of these changes saves. */
  private saving(changes: Change[], reach: Reach = {}): Figure {
    const { owners = [], beforeLaunch = 0 } = reach;
    const replayed = this.replays.saving(changes, reach);
    if (this.startup.launch.thread !== 'measured') return replayed;
    const lowered = allowForFixedEnd(replayed, this.startup, owners, reach.from ?? 0);
    if (owners.length === 0) return lowered;
    const figure = allowForSetUp(lowered, this.startup, owners, beforeLaunch);
    return allowForHoldUp(figure, this.startup, reach, beforeLaunch);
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
