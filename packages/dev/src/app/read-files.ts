import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Handles, Owner } from './handles.js';

const READERS = [
  [fs, ['readFileSync', 'readFile', 'createReadStream', 'readdirSync', 'readdir']],
  [fs.promises, ['readFile', 'readdir']],
] as const;

/** Packages change with the lockfile, and the system's files change all the time. */
const UNFOLLOWED = /[\\/]node_modules[\\/]|^\/(?:proc|sys|dev)\//;

function versionOf(path: string): number | undefined {
  try {
    return fs.statSync(path, { throwIfNoEntry: false })?.ctimeMs;
  } catch {
    // The app's own call meets the same error.
    return undefined;
  }
}

/** The files and folders that modules read as they load, and tasks as they start. A new process would read them anew. */
export class ReadFiles {
  private readonly versions = new Map<Owner, Map<string, number | undefined>>();
  private readonly loading = new Set<string>();

  constructor(private readonly handles: Handles) {
    for (const [module, names] of READERS) {
      for (const name of names) {
        const reader = new Proxy(Reflect.get(module, name) as (...values: unknown[]) => unknown, {
          apply: (read, self, values: unknown[]) => {
            this.note(values[0]);
            return read.apply(self, values);
          },
        });
        Reflect.set(module, name, reader);
      }
    }
    syncBuiltinESMExports();
  }

  /** Gives each reader of something that has changed since, with that path. */
  changed(): [reader: Owner, path: string][] {
    for (const owner of this.versions.keys())
      if (typeof owner !== 'string' && !owner.mark) this.versions.delete(owner);
    return [...this.versions].flatMap(([owner, versions]) => {
      const [path] = [...versions].find(([path, version]) => versionOf(path) !== version) ?? [];
      return path ? [[owner, path] satisfies [Owner, string]] : [];
    });
  }

  async whileLoading(file: string, load: () => Promise<void>): Promise<void> {
    this.versions.delete(file);
    this.loading.add(file);
    await load().finally(() => this.loading.delete(file));
  }

  private note(target: unknown): void {
    const { owner } = this.handles;
    if (!owner || !(typeof owner === 'string' ? this.loading.has(owner) : owner.isBusy)) return;
    const given = target instanceof URL ? fileURLToPath(target) : target;
    if (typeof given !== 'string' || UNFOLLOWED.test(given)) return;
    const path = resolve(given);
    const versions = this.versions.get(owner) ?? new Map<string, number | undefined>();
    this.versions.set(owner, versions.set(path, versionOf(path)));
  }
}
