import { placeAt, type Diagnostic } from '@factotum/graph';
import { PlanCode } from './codes.js';
import type { PlannedTask } from './launch-plan.js';
import { MAX_GATES } from './placement.js';

/** Reports each gated task whose file would be evaluated, for another task's sake, while its gate is closed. */
export function checkGatedFiles(tasks: PlannedTask[]): Diagnostic[] {
  const byFile = new Map<string, PlannedTask[]>();
  for (const task of tasks) {
    const { file } = task.declaration.location;
    if (!byFile.get(file)?.push(task)) byFile.set(file, [task]);
  }
  return [...byFile.values()].flatMap((neighbours) => {
    const intruders = new Map<string, PlannedTask | undefined>();
    return neighbours.flatMap((task) => {
      const { gate } = task.declaration.settings;
      if (gate === undefined) return [];
      if (!intruders.has(gate))
        intruders.set(
          gate,
          neighbours.find(({ gates }) => !gates.includes(gate)),
        );
      const intruder = intruders.get(gate);
      return intruder ? [sharedFile(task, gate, intruder)] : [];
    });
  });
}

function sharedFile({ declaration: gated }: PlannedTask, gate: string, intruder: PlannedTask): Diagnostic {
  const other = intruder.declaration;
  const when = intruder.inStartup ? 'at startup' : 'whether or not that gate is open';
  return {
    code: PlanCode.GatedSharesFile,
    message: `${gated.name} waits for the gate ${JSON.stringify(gate)}, but shares its file with ${other.name}, which is loaded ${when}`,
    places: [
      ...placeAt(gated.settingLocations.gate ?? gated.location, `${gated.name} is gated`),
      ...placeAt(other.location, `${other.name} loads this file`),
    ],
    fix: `Move ${gated.name} to a file of its own, so that its code and its imports stay unloaded until the gate opens.`,
  };
}

/** Reports the first task that waits for too many gates; those that require it have the same cause. */
export function checkGateCount(tasksInOrder: PlannedTask[]): Diagnostic[] {
  const task = tasksInOrder.find(({ gates }) => gates.length > MAX_GATES)?.declaration;
  if (!task) return [];
  return [
    {
      code: PlanCode.TooManyGates,
      message: `${task.name} waits for more than ${MAX_GATES} gates, counting those of the tasks that it requires`,
      places: placeAt(task.location),
      fix: 'Let tasks that wait for the same event share one gate.',
    },
  ];
}
