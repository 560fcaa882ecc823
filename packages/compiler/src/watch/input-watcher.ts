import { statSync, type BigIntStats } from 'node:fs';
import { dirname } from 'node:path';
import Watchpack from 'watchpack';
import type { Inputs } from '../model/index.js';

const NOTHING: Inputs = { folders: new Set(), files: new Set(), absent: new Set(), outputs: new Set() };
const SWEEP_MS = 1000;
/** Keeps the sweeps of a large project to about a hundredth of one core. */
const SWEEP_MS_PER_PATH = 0.5;

/** Reports each change to a generator's inputs, as paths or, with none, as "anything may have changed". */
export class InputWatcher {
  private watchpack?: InstanceType<typeof Watchpack>;
  private inputs = NOTHING;
  /** Each watched path, as it was when last seen. */
  private readonly versions = new Map<string, Version>();
  private sweepTimer?: NodeJS.Timeout;
  /** Watched since the run that read them, so that a change in between made no event. */
  private unconfirmed: string[] = [];

  constructor(private readonly report: (paths?: string[]) => void) {}

  /** Watches these inputs in place of the earlier ones. */
  follow(inputs: Inputs): void {
    const [added, dropped] = [without(inputs, this.inputs), without(this.inputs, inputs)];
    const [addedPaths, droppedPaths] = [added, dropped].map((each) => Object.values(each).flat());
    this.inputs = inputs;
    if (addedPaths.length + droppedPaths.length === 0) return;

    const files = droppedPaths.filter((path) => !isWatchedFile(inputs, path));
    for (const path of files) if (!inputs.folders.has(path)) this.versions.delete(path);
    for (const path of addedPaths) this.versions.set(path, versionOf(path));
    this.watchpack ??= this.start();
    this.watchpack.remove({ directories: dropped.folders, files });
    this.watchpack.add({
      directories: added.folders,
      files: [...added.files, ...added.outputs],
      missing: added.absent,
    });
    this.unconfirmed = this.unconfirmed.concat(addedPaths);
    clearInterval(this.sweepTimer);
    const interval = Math.max(SWEEP_MS, this.versions.size * SWEEP_MS_PER_PATH);
    this.sweepTimer = setInterval(() => this.sweep(), interval);
  }

  close(): void {
    clearInterval(this.sweepTimer);
    this.watchpack?.close();
    this.watchpack = undefined;
    this.inputs = NOTHING;
  }

  private start(): InstanceType<typeof Watchpack> {
    // The inputs name every folder that matters, so none is watched with all below it.
    const watchpack = new Watchpack({ depth: 0, followSymlinks: true });
    watchpack.on('change', (path) => this.onEvent(path));
    watchpack.on('remove', (path) => this.onEvent(path));
    watchpack.on('ready', () => {
      if (this.unconfirmed.length > 0) this.report(this.unconfirmed.splice(0));
    });
    return watchpack;
  }

  private onEvent(path: string): void {
    // A new entry of a linked folder comes under its real path, which the generator does not know.
    const isKnown = this.versions.has(path) || this.inputs.folders.has(dirname(path));
    if (this.versions.has(path)) this.versions.set(path, versionOf(path));
    this.report(isKnown ? [path] : undefined);
  }

  /**
   * Finds the changes that make no event: an edit that keeps a file's mtime, a link pointed elsewhere, a folder swapped
   * for another, and anything on a network or container mount.
   */
  private sweep(): void {
    const { inputs, versions } = this;
    const changed = [...versions].filter(([path, before]) => versionOf(path).content !== before.content);
    for (const [path] of changed) versions.set(path, versionOf(path));
    if (changed.length > 0) this.report(changed.map(([path]) => path));
    if (changed.every(([path, before]) => versions.get(path)!.inode === before.inode)) return;
    // The system's watches have stayed with what was there before.
    this.close();
    this.follow(inputs);
  }
}

type Version = { inode?: bigint; content?: string };

function versionOf(path: string): Version {
  const stats = statIfPossible(path);
  return stats ? { inode: stats.ino, content: `${stats.ino} ${stats.size} ${stats.ctimeNs}` } : {};
}

export function statIfPossible(path: string): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true, throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

function isWatchedFile({ files, absent, outputs }: Inputs, path: string): boolean {
  return files.has(path) || absent.has(path) || outputs.has(path);
}

function without(inputs: Inputs, others: Inputs): Record<keyof Inputs, string[]> {
  const only = (kind: keyof Inputs): string[] => [...inputs[kind]].filter((path) => !others[kind].has(path));
  return { folders: only('folders'), files: only('files'), absent: only('absent'), outputs: only('outputs') };
}
