import type { ObservedDisk, Recorded } from './disk/observed-disk.js';
import type { FoundTask } from './read/task-reader.js';
import type { ImportExtension } from './settings/settings.js';
import type { Sketch } from './sources/sketch.js';

/** What one file gives its graph. */
export interface FileReading {
  sketch: Sketch;
  tasks: FoundTask[];
  /** These three are noted only for a file of the output's package. */
  runtime?: string;
  habit?: ImportExtension;
  launches: boolean;
}

/** What a run has read, for a watcher's next run to read only the edited files. */
export interface Readings {
  /** Each graph's readings by path, under its settings. */
  byGraph: Map<string, Map<string, FileReading>>;
  /** The files into which an import was followed. Any reading may rest on any of them. */
  followed: Set<string>;
}

/** The readings of the files that have not been edited, or none if anything else that they rest on has changed. */
export function stillValid(
  { value, observations }: Recorded<Readings>,
  disk: ObservedDisk,
): Recorded<Readings> | undefined {
  const { byGraph, followed } = value;
  const edited = new Set<string>();
  for (const [question, path, answer] of observations) {
    if (disk.ask(question, path) === answer) continue;
    const wasRead = [...byGraph.values()].some((readings) => readings.has(path));
    if (question !== 'stamp' || !wasRead || followed.has(path)) return undefined;
    edited.add(path);
  }
  const unedited = (readings: Map<string, FileReading>): Map<string, FileReading> =>
    new Map([...readings].filter(([path]) => !edited.has(path)));
  const kept = new Map(Array.from(byGraph, ([graph, readings]) => [graph, unedited(readings)]));
  return { value: { byGraph: kept, followed }, observations };
}
