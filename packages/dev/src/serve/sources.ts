import { readFileSync, statSync } from 'node:fs';
import { normalize } from 'node:path';
import Watchpack from 'watchpack';

/** Lets the several events of one save arrive together. */
const GATHER_MS = 2;
/** Lets an app that is starting load many files before the list of watched ones is renewed. */
const FOLLOW_MS = 20;

interface Source {
  /** Absent when its text is to be read, whatever its time. */
  changedAt?: number;
  savedAt?: number;
  /** Absent for a file that is gone. */
  text?: string;
}

const changeTimeOf = (file: string): number => statSync(file, { throwIfNoEntry: false })?.ctimeMs ?? 0;

function read(file: string): Source {
  const changedAt = changeTimeOf(file);
  try {
    return { changedAt, savedAt: statSync(file).mtimeMs, text: readFileSync(file, 'utf8') };
  } catch {
    return { changedAt };
  }
}

/** The files that the app has loaded, as they then were. A save that changes nothing is no edit, except of the entry. */
export class Sources {
  private readonly known = new Map<string, Source>();
  private readonly watchpack = new Watchpack({ aggregateTimeout: GATHER_MS });
  private readonly began = Date.now();
  private following?: NodeJS.Timeout;

  constructor(
    private readonly entry: string,
    onTouch: () => void,
  ) {
    this.watchpack.on('aggregated', (changed) => {
      // Two saves may fall within one tick of the file system's clock.
      for (const path of changed) delete this.known.get(path.replaceAll('\\', '/'))?.changedAt;
      onTouch();
    });
  }

  /** Follows a file from now on. */
  add(file: string): void {
    if (this.known.has(file)) return;
    this.known.set(file, read(file));
    this.following ??= setTimeout(() => {
      this.following = undefined;
      const files = Array.from(this.known.keys(), (path) => normalize(path));
      // From that time, so that an edit since the file was read is not missed.
      this.watchpack.watch({ files, startTime: this.began });
    }, FOLLOW_MS);
  }

  /** The files that have changed since the last call. It does not wait for their events, so a "save all" is one edit. */
  takeChanges(): { file: string; isEmpty: boolean }[] {
    return [...this.known].flatMap(([file, before]) => {
      if (before.changedAt === changeTimeOf(file)) return [];
      const now = read(file);
      this.known.set(file, now);
      return this.isEdit(file, before, now) ? { file, isEmpty: !now.text } : [];
    });
  }

  hasChanges(): boolean {
    return [...this.known].some(
      ([file, before]) => before.changedAt !== changeTimeOf(file) && this.isEdit(file, before, read(file)),
    );
  }

  close(): void {
    clearTimeout(this.following);
    this.watchpack.close();
  }

  /** Saving the entry is the way to ask for a new process. */
  private isEdit(file: string, before: Source, now: Source): boolean {
    return now.text !== before.text || (file === this.entry && now.savedAt !== before.savedAt);
  }
}
