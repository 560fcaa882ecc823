import type { LaunchInfo } from '@factotum/runtime';

/** One call of `onLaunch`, and also its result. */
export class Life {
  /** The results of its dependencies. */
  requires: Life[] = [];
  /** Those, and the other results that it was given. */
  readonly uses = new Set<Life>();
  readonly cleanups: { runs: number }[] = [];
  /** Its own code is under way, and needs a slot. */
  working = true;
  /** How many of its calls of `context.launch` are open. */
  asking = 0;
  /** Its `onLaunch` has given a result, in time or not. */
  succeeded = false;
  /** The launcher has taken that result. */
  finished = false;
  /** The launcher has ended the attempt, in any way. */
  over = false;
  /** From its `finish` until its closing begins. */
  up = false;
  closing = false;
  hadHook = false;

  constructor(
    readonly name: string,
    readonly instance: object,
    readonly context,
  ) {}
}

/** The model's own account of what is open and who uses what. It shares no logic with the launcher, and judges nothing. */
export class Account {
  readonly lives: Life[] = [];
  /** Hooks and cleanups that have begun and neither ended nor been given up on. */
  readonly undoings = new Set<{ life: Life; isHook: boolean }>();
  readonly openGates = new Set<string>();
  readonly failuresInARow = new Map<string, number>();
  loadsUnderWay = 0;
  stopped = false;
  fatal = false;
  hadRestart = false;
  hadDeath = false;

  /** `infos` has each task's options, by its name. */
  constructor(readonly infos: Map<string, LaunchInfo>) {}

  livesOf(name) {
    return this.lives.filter((life) => life.name === name);
  }

  upLife(name) {
    return this.livesOf(name).find(({ up }) => up);
  }

  isVital(name) {
    const { phase, gate, critical } = this.infos.get(name);
    return !phase && !gate && critical !== false;
  }

  /** Whether one life uses another, directly or not, or may. */
  reaches(from, to, visited = new Set()) {
    if (from === to) return true;
    if (visited.has(from)) return false;
    visited.add(from);
    const followed = this.infos.get(from.name).optionalDependencies.flatMap((name) => this.livesOf(name));
    return [...from.uses, ...followed].some((next) => this.reaches(next, to, visited));
  }

  noteEvent({ type, name, attempt }) {
    const { failuresInARow } = this;
    if (type === 'start' && attempt === 1) failuresInARow.delete(name);
    if (type === 'retry' || type === 'fail') failuresInARow.set(name, (failuresInARow.get(name) ?? 0) + 1);
    // One that fails while a restart is aborting it runs again.
    if (type === 'fail' && this.isVital(name) && !this.hadRestart && !this.hadDeath && !this.stopped)
      this.fatal = true;
    if (type === 'died') this.hadDeath = true;

    const life = this.livesOf(name).pop();
    if (!life) return;
    if (type === 'finish') life.up = life.finished = true;
    if (['finish', 'retry', 'fail', 'skip'].includes(type)) life.over = true;
    if (type === 'stopping' && attempt === undefined) Object.assign(life, { up: false, closing: true });
    if (type === 'stopped' && attempt === undefined) life.closing = false;
  }
}
