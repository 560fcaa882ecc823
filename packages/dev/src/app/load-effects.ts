import { relative } from 'node:path';
import { types } from 'node:util';
import { isTaskClass, standIns } from './state/contents.js';
import type { Limits } from './state/search.js';
import { Snapshot } from './state/snapshot.js';
import { settingsOfLibraries, unchangeableBy } from './state/libraries.js';

/** Past these, watching a module would take longer than a new process. */
const THOROUGH: Limits = { functions: 3000, values: 200_000 };
/** Enough for a module that calls a few functions of the app's own. */
const BRIEF: Limits = { functions: 60, values: 5000 };
/** How many values a start may read in thorough watching, so that a large app starts no later for it. */
const ALLOWANCE = 100_000;

/** One evaluation of a module. */
export interface Watch {
  /** Gives what the module is to use in place of an import. It notices when the module takes something from that. */
  standIn(exports: object): object;
  /** Tells of something that the module has got hold of in another way. */
  use(value: unknown, name: string): void;
  /** Its imports have loaded, and its own code begins. */
  begin(): void;
  end(): void;
}

/** Finds the modules that, as they load, change something that was there before them. No hot restart can undo that. */
export class LoadEffects {
  private readonly reasons = new Map<string, string>();
  /** Those that only a thorough watch could have cleared. */
  private readonly unclear = new Set<string>();
  private allowance = ALLOWANCE;

  /** The files in `favoured` are watched thoroughly, whatever that takes. */
  constructor(private readonly favoured: Set<string>) {}

  /** Has these files watched thoroughly from now on, and gives all that the next process should watch so. */
  favour(files: Iterable<string>): string[] {
    for (const file of files) this.favoured.add(file);
    return [...this.favoured].filter((file) => this.unclear.has(file) || !this.reasons.has(file));
  }

  /** Why one of these files cannot be replaced, if one cannot. */
  reasonIn(files: Iterable<string>): string | undefined {
    const file = [...files].find((file) => this.reasons.has(file));
    return file && `${relative('.', file)} ${this.reasons.get(file)}`;
  }

  watch(file: string, code: string, ownExports: object): Watch {
    let snapshot: Snapshot | undefined;
    let isThorough = false;
    const use = (value: unknown, name: string): void => {
      if (!snapshot || (isTaskClass(value) && isOnlyListed(name, code))) return;
      snapshot.add(value, name === 'default' ? nameOfDefault(value) : name);
    };
    return {
      use,
      standIn(exports) {
        const standIn = new Proxy(exports, {
          get(_, key) {
            const value: unknown = Reflect.get(exports, key);
            if (snapshot) use(value, String(key));
            return value;
          },
        });
        standIns.set(standIn, exports);
        return standIn;
      },
      begin: () => {
        isThorough = this.allowance > 0 || this.favoured.has(file);
        // A module may add to the process's listeners, but has no way to what they hold.
        const listeners = process.eventNames().flatMap((name) => process.rawListeners(name as 'exit'));
        const boundary = new Set([ownExports, ...listeners]);
        const isUnchangeable = unchangeableBy(code);
        snapshot = new Snapshot(
          code,
          isThorough ? THOROUGH : BRIEF,
          (object) => boundary.has(object) || isUnchangeable(object),
        );
        for (const settings of settingsOfLibraries) snapshot.add(settings, "zod's settings");
      },
      end: () => {
        const taken = snapshot;
        snapshot = undefined;
        if (taken) this.judge(file, taken, isThorough);
      },
    };
  }

  private judge(file: string, snapshot: Snapshot, isThorough: boolean): void {
    const { overflow, size } = snapshot;
    if (size > BRIEF.values) this.allowance -= size;
    const changed = snapshot.changed();
    if (changed) this.reasons.set(file, `changed ${changed} as it loaded, which no task can undo`);
    else if (overflow && isThorough)
      this.reasons.set(file, `uses ${overflow} as it loads, which holds too much to check for changes`);
    else if (overflow) {
      this.reasons.set(file, `uses ${overflow} as it loads, which will be checked for changes from now on`);
      this.unclear.add(file);
    }
  }
}

/** As in `dependencies: [Config]`, which runs none of the class's code. */
const isOnlyListed = (name: string, code: string): boolean =>
  code
    .split(`__.${name}`)
    .slice(1)
    .every((rest) => /^(?:\s*[,\])]|[\w$])/.test(rest));

function nameOfDefault(value: unknown): string {
  const name: unknown =
    typeof value === 'function' &&
    !types.isProxy(value) &&
    Object.getOwnPropertyDescriptor(value, 'name')?.value;
  return typeof name === 'string' && name ? name : 'a default import';
}
