import { max, sum } from 'd3-array';
import { replay, type Reading } from './replay.js';
import { isTime, type Script } from './script.js';
import type { Startup } from './startup.js';

/** Gives a function that tells how long the launch takes if the imports `moving`, of these `times`, are streamed in it. */
export function streamingOf(
  startup: Startup,
  script: Script,
  moving: ReadonlySet<number>,
  times: number[],
): (reading: Reading) => number {
  const { launch, members } = startup;
  const groupsOf = launch.tasks.map((): number[] => []);
  for (const group of moving) for (const owner of launch.imports[group].tasks) groupsOf[owner].push(group);
  const loads = byWaitToCome(startup, script).map((task) => {
    return { task, steps: [{ kind: 'import' as const, task }], overlaps: false };
  });

  return (reading) => {
    const unloaded = new Set(moving);
    const seen = new Set<number>();
    const importTime = (task: number): number => {
      const files = [members[task]];
      let time = 0;
      for (const owner of files) {
        if (seen.has(owner)) continue;
        seen.add(owner);
        files.push(...(launch.tasks[owner].importsTasks ?? []));
        time += sum(groupsOf[owner], (group) => (unloaded.delete(group) ? times[group] : 0));
      }
      return time;
    };
    return replay(startup, { ...script, loads }, { ...reading, importTime });
  };
}

/** First the task with the most waiting still to come, in itself and its dependents. */
function byWaitToCome({ plan: { dependents } }: Startup, { tasks }: Script): number[] {
  const toCome: number[] = [];
  for (let task = dependents.length - 1; task >= 0; task--) {
    const own = sum(tasks[task].filter(isTime), ({ holds, length }) => (holds ? 0 : length));
    toCome[task] = own + (max(dependents[task], (dependent) => toCome[dependent]) ?? 0);
  }
  return [...dependents.keys()].sort((a, b) => toCome[b] - toCome[a]);
}
