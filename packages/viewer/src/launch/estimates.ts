import { max, sum } from 'd3-array';
import { lengthOf, partsOf, timeWithin, type LaunchImport } from './launch.js';
import { replay, type Change } from './replay.js';
import { scriptOf, type Script, type Step, type TimeStep } from './script.js';
import type { Startup } from './startup.js';
import { isUnwatched, sharedTimesOf } from './unwatched.js';

/** What a change would save. The two ends differ where the trace cannot tell how long a wait was, or whose a stall. */
export interface Saving {
  least: number;
  most: number;
  /** What it is ranked by, in place of the middle, where the range allows that a stall was not its likely task's. */
  likely?: number;
}

const isTime = (step: Step): step is TimeStep => step.kind === 'time';

/** Says how much sooner an app would be ready after some change. Tasks are indexed as the startup's plan is. */
export class Estimates {
  readonly script: Script;
  /** How many steps each estimate replays. */
  readonly cost: number;
  /** For each import, how long it took before the launch. */
  private readonly early: number[];
  private readonly readings: { shortestWaits: boolean; unchanged: number }[];
  private readonly guesses: boolean;
  private readonly sharedTimes: number[];
  /** How much work there may have been whose task is not known for sure. */
  private readonly unseen: number;

  constructor(private readonly startup: Startup) {
    this.script = scriptOf(startup);
    const { tasks, loads, intrusions } = this.script;
    const steps = [...tasks, ...loads.map((load) => load.steps)].flat().filter(isTime);
    this.cost = steps.length + intrusions.length;
    this.guesses = steps.some(({ guessed }) => guessed);
    this.unseen = isUnwatched(startup.launch) ? Infinity : timeWithin(startup.launch.gaps ?? [], startup);
    this.sharedTimes = this.unseen > 0 ? sharedTimesOf(startup.launch) : [];
    this.early = startup.launch.imports.map(({ spans }) =>
      timeWithin(spans, { start: 0, end: startup.start }),
    );
    this.readings = (steps.some(({ doubt }) => doubt > 0) ? [false, true] : [false]).map((shortestWaits) => {
      return { shortestWaits, unchanged: replay(startup, this.script, { shortestWaits }) };
    });
  }

  /** If a task took no time, by its index in the whole launch. Where imports are known, its file's are counted apart. */
  ifInstant(owner: number): Saving {
    const importsKnown = this.startup.launch.thread === 'measured';
    const saving = this.ifFree((step) => step.owner === owner && !(importsKnown && step.loads));
    return this.widened(saving, [owner]);
  }

  /** If the app's own code took no time during the launch. Its imports are counted apart. */
  ifUndisturbed(): Saving {
    return this.saving([{ isFree: (step) => step.owner === undefined && step.import === undefined }], 0);
  }

  ifNotImported(groups: ReadonlySet<number>): Saving {
    const isFree = (step: TimeStep): boolean => groups.has(step.import ?? -1);
    const { least, most } = this.saving([{ isFree }], this.earlyTimeOf(groups));
    // Any more would come only of the replay's happening on a luckier order.
    const { launch, end } = this.startup;
    const own = sum(groups, (group) => timeWithin(launch.imports[group].spans, { start: 0, end }));
    return { least: Math.min(least, own), most: Math.min(most, own) };
  }

  /** If these tasks left the startup, with the imports that only they need. */
  ifDeferred(absent: ReadonlySet<number>): Saving {
    const { members } = this.startup;
    const leaving = this.importsLeavingWith(absent);
    const owners = new Set([...absent].map((task) => members[task]));
    const isFree = (step: TimeStep): boolean =>
      step.import === undefined ? owners.has(step.owner ?? -1) : leaving.has(step.import);
    const saving = this.saving([{ absent, isFree }], this.earlyTimeOf(leaving));
    // A stall that is only likely theirs may stay.
    const stalls = this.guesses
      ? sum(absent, (task) => sum(this.timesOf(task), (step) => (step.guessed ? step.length : 0)))
      : 0;
    return this.widened({ ...saving, least: Math.max(0, saving.least - stalls) }, owners);
  }

  /** If the tasks' code were loaded while others wait, in the order that `profile --learn` leads to. */
  ifStreamed(): Saving {
    const { launch, members } = this.startup;
    const moving = this.importsLeavingWith(new Set(members.keys()));
    const groupsOf = launch.tasks.map((): number[] => []);
    for (const group of moving) for (const owner of launch.imports[group].tasks) groupsOf[owner].push(group);
    const loads = this.byWaitToCome().map((task) => {
      return { task, steps: [{ kind: 'import' as const, task }], overlaps: false };
    });

    const saved = this.readings.map(({ shortestWaits, unchanged }) => {
      const unloaded = new Set(moving);
      const seen = new Set<number>();
      const importTime = (task: number): number => {
        const files = [members[task]];
        let time = 0;
        for (const owner of files) {
          if (seen.has(owner)) continue;
          seen.add(owner);
          files.push(...(launch.tasks[owner].importsTasks ?? []));
          time += sum(groupsOf[owner], (group) => (unloaded.delete(group) ? this.early[group] : 0));
        }
        return time;
      };
      const streamed = replay(this.startup, { ...this.script, loads }, { shortestWaits, importTime });
      return unchanged + this.earlyTimeOf(moving) - streamed;
    });
    return rangeOf(saved);
  }

  /** Time that these tasks shared with others may have been the others' work, which stays, or theirs, which delayed all. */
  private widened({ least, most }: Saving, owners: Iterable<number>): Saving {
    const { sharedTimes, unseen, startup, readings } = this;
    if (unseen === 0) return { least, most };
    const own = sum(owners, (owner) => sum(partsOf(startup.launch.tasks[owner]), lengthOf));
    const utmost = Math.min(own, lengthOf(startup));
    const shared = sum(owners, (owner) => sharedTimes[owner]);
    if (!isUnwatched(startup.launch)) {
      // Work that is not where the replay has it may meet with any other, unless these tasks ran alone.
      const within = (time: number): number => Math.max(0, Math.min(time, utmost));
      return {
        least: within(shared > 0 ? least - unseen : least),
        most: within(most + unseen),
        likely: (within(least) + within(most)) / 2,
      };
    }
    // Format 1 does not tell when the app called, so the replay lacks any time for which it held tasks back.
    const unsure = shared + Math.abs(lengthOf(startup) - readings[0].unchanged);
    return {
      least: Math.max(0, Math.min(least, own - unsure)),
      most: Math.max(most, Math.min(most + unsure, utmost)),
    };
  }

  private ifFree(isFree: (step: TimeStep) => boolean): Saving {
    const surely = (step: TimeStep): boolean => isFree(step) && !step.guessed;
    return this.saving(this.guesses ? [{ isFree }, { isFree: surely }] : [{ isFree }], 0);
  }

  private saving(changes: Change[], beforeLaunch: number): Saving {
    const saved = this.readings.flatMap(({ shortestWaits, unchanged }) =>
      changes.map((change) => unchanged - replay(this.startup, this.script, { ...change, shortestWaits })),
    );
    return rangeOf(saved.map((time) => time + beforeLaunch));
  }

  private earlyTimeOf(groups: Iterable<number>): number {
    return sum(groups, (group) => this.early[group]);
  }

  private timesOf(task: number): TimeStep[] {
    return this.script.tasks[task].filter(isTime);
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

  /** First the task with the most waiting still to come, in itself and its dependents. */
  private byWaitToCome(): number[] {
    const { dependents } = this.startup.plan;
    const toCome: number[] = [];
    for (let task = dependents.length - 1; task >= 0; task--) {
      const own = sum(this.timesOf(task), ({ holds, length }) => (holds ? 0 : length));
      toCome[task] = own + (max(dependents[task], (dependent) => toCome[dependent]) ?? 0);
    }
    return [...dependents.keys()].sort((a, b) => toCome[b] - toCome[a]);
  }
}

function rangeOf(saved: number[]): Saving {
  return { least: Math.max(0, Math.min(...saved)), most: Math.max(0, ...saved) };
}
