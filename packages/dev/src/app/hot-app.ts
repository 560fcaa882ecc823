import { relative } from 'node:path';
import type { LaunchGraph } from '@factotum/runtime';
import { describeError } from '@factotum/runtime/describe-error';
import { areGatesOpen, type Edit as GraphEdit, type Reloaded } from '@factotum/runtime/hot';
import { GRAPH_EXPORT, type Applied, type Edit, type EditOutcome } from '../protocol.js';
import { send } from './channel.js';
import type { Launchers, ReadGraph, Watched } from './launchers.js';
import { nameOf, type Modules } from './modules.js';
import type { Leftover } from './old-code.js';
import { restartTasks } from './restart-tasks.js';
import { isViteError, showError } from './show-error.js';

/** A generated module's graph, as launchers now run it. */
interface Running {
  read: ReadGraph;
  names: string[];
}

/** A generated module, and a launcher that runs its graph. */
type User = [out: string, watched: Watched];

const filesOf = (tasks: Edit['tasks']): string[] => tasks.map(({ file }) => file);

const newProcess = (reason: string): EditOutcome => ({ kind: 'needs a new process', reason });

/** Brings edits into the running app. */
export class HotApp {
  private readonly running = new Map<string, Running>();
  /** Files whose running code is out of date. They stay here until an edit has loaded. */
  private readonly stale = new Set<string>();
  /** What the running code imports, from before the edits that have not loaded. */
  private needed?: Set<string>;

  constructor(
    private readonly modules: Modules,
    private readonly launchers: Launchers,
  ) {}

  /** An edit counts as applied only once none of the old code can run. */
  async apply(edit: Edit): Promise<EditOutcome> {
    const first = await this.restartFor(edit);
    if (first.kind !== 'applied') return first;
    const leftover = await this.findOldCode(first);
    if (!leftover) return first;
    const [leak] = [...this.launchers.all].flatMap(({ leak }) => leak ?? []);
    if (leak || !leftover.holders.length) return newProcess(leak ?? leftover.reason);

    const wider = await this.restartFor({ files: [], tasks: edit.tasks }, leftover.holders);
    if (wider.kind === 'needs a new process') return wider;
    if (wider.kind === 'refused' || (await this.findOldCode(wider))) return newProcess(leftover.reason);
    return {
      ...wider,
      ...merged(first, wider),
      notes: [...first.notes, leftover.reason, ...wider.notes],
    };
  }

  private async findOldCode(outcome: Applied): Promise<Leftover | undefined> {
    const began = performance.now();
    const leftover = await this.modules.evaluator.oldCode.find();
    outcome.checkMs = performance.now() - began;
    return leftover;
  }

  private async restartFor(edit: Edit, holders: string[] = []): Promise<EditOutcome> {
    const { writes } = this.modules.evaluator;
    writes.renewAllowance();
    const outcome = await this.bringIn(edit, holders);
    writes.releaseReplaced();
    return outcome;
  }

  private async bringIn({ files: edited, tasks }: Edit, holders: string[]): Promise<EditOutcome> {
    const { modules, stale } = this;
    const readers = modules.evaluator.readFiles.changed();
    const files = [...edited, ...readers.flatMap(([reader]) => (typeof reader === 'string' ? reader : []))];
    const notes = readers.map(([, path]) => `${relative('.', path)} has changed`);
    const obstacle = this.makeStale(edited) ?? (readers.length > 0 && this.makeStale(files) && notes[0]);
    if (obstacle) return newProcess(obstacle);
    const users = this.launchersOf(modules.generated);
    const isUp = ([, { launcher }]: User): boolean => ['ready', 'degraded'].includes(launcher.status().state);
    if (!users.length || !users.every(isUp)) return newProcess('the app is not up');

    this.needed ??= modules.needed(filesOf(this.launchers.tasks));
    const sound = modules.files();
    const bringBack = modules.forget([...stale, ...modules.generated]);
    let loaded: Map<string, ReadGraph>;
    try {
      // The old code runs on until the new has loaded.
      loaded = await this.load(users);
    } catch (error) {
      const added = [...modules.files()].filter((file) => !sound.has(file));
      // As when a library is given the same model or metric again. In a new process it would load.
      if (!isViteError(error) && !isThrownIn([...stale, ...added], error))
        return newProcess(`the edit did not load into the running app: ${describeError(error)}`);
      // A task that starts before the edit is mended must get the copies that the others have.
      modules.forget(added);
      bringBack();
      for (const file of added) stale.add(file);
      return { kind: 'refused', error: showError(error) };
    }

    const taskFiles = filesOf(tasks);
    const difference = this.differenceAfterLoading(sound, taskFiles);
    if (difference) return newProcess(difference);
    this.launchers.tasks = tasks;

    const unedited = [
      ...holders,
      ...readers.flatMap(([reader]) => (typeof reader === 'string' ? [] : reader.task)),
    ];
    let outcome: Reloaded = { started: [], starting: [], down: [], closed: [] };
    for (const [out, watched] of users) {
      const editNow = (): GraphEdit => ({
        before: this.running.get(out)!.names,
        graph: loaded.get(out)!(),
        changed: [...unedited, ...tasks.filter(({ file }) => stale.has(file)).map(({ name }) => name)],
      });
      const renew = async (changed: string[]): Promise<GraphEdit | undefined> => {
        // Another launcher may already have restarted with the copies that there are.
        if (users.length > 1 || this.makeStale(changed)) return undefined;
        modules.forget([...modules.withImporters(changed), ...modules.generated]);
        loaded = await this.load(users);
        return this.differenceAfterLoading(sound, taskFiles) ? undefined : editNow();
      };
      const restart = await restartTasks(modules, watched, { edit: editNow(), taskFiles, renew });
      if (typeof restart === 'string') return newProcess(restart);
      outcome = merged(outcome, restart);
      notes.push(...restart.notes);
    }
    for (const [out, read] of loaded) this.running.get(out)!.names = read().names;
    stale.clear();
    this.needed = undefined;
    return { kind: 'applied', ...outcome, notes, checkMs: 0 };
  }

  /** Gives each generated module's graph, with the modules of its running tasks loaded. */
  private async load(users: User[]): Promise<Map<string, ReadGraph>> {
    const loaded = new Map<string, ReadGraph>();
    for (const [out, watched] of users) {
      loaded.set(out, (await this.modules.import(out))[GRAPH_EXPORT] as ReadGraph);
      await loadRunningTasks(loaded.get(out)!(), watched);
    }
    return loaded;
  }

  /** Adds these files and their importers to the stale ones. Gives why those cannot be replaced, if they cannot. */
  private makeStale(edited: string[]): string | undefined {
    const { modules, stale } = this;
    for (const file of [...modules.withImporters(edited), ...edited]) stale.add(file);
    send({ type: 'favoured', files: modules.evaluator.effects.favour(stale) });
    const ofEntry = modules.filesOfEntry();
    for (const file of edited) {
      if (file === modules.entry) return 'the entry was saved';
      if (ofEntry.has(file)) return `the entry imports ${relative('.', file)}`;
      if (modules.required.has(file))
        return `Node's require has loaded ${relative('.', file)}, and does so only once`;
    }
    return this.lastingEffectIn(stale);
  }

  private lastingEffectIn(files: Set<string>): string | undefined {
    const { modules } = this;
    const [open] = modules.evaluator.handles.openOf(files);
    if (open)
      return `${relative('.', open.owner)} opened ${open.kind} as it loaded, where no task can close it`;
    const bare = [...files].find((file) => modules.isOnlyEffects(file));
    if (bare) return `${relative('.', bare)} is imported only for its effects, which no task can undo`;
    return modules.evaluator.effects.reasonIn(files);
  }

  /** What a new process would do otherwise: the tasks that stay up have missed new effects, and have had dropped ones. */
  private differenceAfterLoading(before: Set<string>, taskFiles: string[]): string | undefined {
    const { modules } = this;
    const added = [...modules.files()].filter((file) => !before.has(file));
    const needed = modules.needed(taskFiles);
    const dropped = [...this.needed!].filter((file) => !needed.has(file));
    const installed = dropped.find((file) => file.includes('/node_modules/'));
    return (
      modules.evaluator.effects.reasonIn([...this.stale, ...added]) ??
      this.lastingEffectIn(new Set(dropped)) ??
      (installed && `${nameOf(installed)} is no longer imported, and cannot be unloaded`)
    );
  }

  private launchersOf(outs: string[]): User[] {
    return outs.flatMap((out) => {
      const read =
        this.running.get(out)?.read ?? (this.modules.exportsOf(out)?.[GRAPH_EXPORT] as ReadGraph | undefined);
      if (!read) return [];
      if (!this.running.has(out)) this.running.set(out, { read, names: read().names });
      return [...this.launchers.all]
        .filter(({ graphs }) => graphs.has(read))
        .map((watched): User => [out, watched]);
    });
  }
}

/** What the later restart says of a task is what holds. */
function merged(earlier: Reloaded, later: Reloaded): Reloaded {
  const touched = new Set([...later.started, ...later.starting, ...later.down, ...later.closed]);
  const both = (key: keyof Reloaded): string[] => [
    ...later[key],
    ...earlier[key].filter((name) => !touched.has(name)),
  ];
  return { started: both('started'), starting: both('starting'), down: both('down'), closed: both('closed') };
}

function isThrownIn(files: string[], error: unknown): boolean {
  const [frame] = /^ +at .*/m.exec((error as Error | undefined)?.stack?.replaceAll('\\', '/') ?? '') ?? [];
  return !frame || files.some((file) => frame.includes(file));
}

/** No code is loaded from behind a closed gate. */
async function loadRunningTasks({ names, tasks }: LaunchGraph, { launcher }: Watched): Promise<void> {
  const states = new Map(launcher.status().tasks.map(({ name, state }) => [name, state]));
  for (const [index, entry] of tasks.entries()) {
    if (typeof entry === 'function' || !areGatesOpen(launcher, entry)) continue;
    const state = states.get(names[index]);
    if (state ? state !== 'idle' : entry.phase !== 'lazy') await entry.load?.();
  }
}
