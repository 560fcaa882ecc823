import type { VariableSet } from '../template/scope.js';
import { toText, type Dict } from '../template/value.js';
import type { Task, TaskList } from './model.js';
import type { Reading } from './project.js';
import { includeRole } from './roles.js';
import { fileNameIn, findTaskFile, hasUsableArguments, inheritBlock, readTaskFile } from './task-list.js';

/** The path of the file, or the name of the role, that an include with these arguments brings in. */
export function includedName({ inclusion }: Task, args: Dict, reading: Reading): string {
  if (inclusion!.of === 'role') return toText(args.get('name') ?? args.get('role') ?? '');
  return findTaskFile(fileNameIn(args), inclusion!.around, reading, true);
}

/** Reads what `include_tasks` or `include_role` brings in. Its problems go to the sources. */
export function readIncluded(
  task: Task,
  args: Dict,
  loopVariables: VariableSet,
  reading: Reading,
): TaskList | undefined {
  const { of, around, variables, apply } = task.inclusion!;
  const { location } = task.invocation;
  if (!hasUsableArguments(task, of, args, reading.sources)) return undefined;
  const outer = { ...around, includeParameters: [loopVariables, variables, ...around.includeParameters] };
  const lineage = apply ? inheritBlock(outer, apply, reading.sources) : outer;
  return of === 'role'
    ? includeRole(args, { lineage, location, isStatic: false }, { ...reading, readTaskFile })
    : readTaskFile(includedName(task, args, reading), location, lineage, reading);
}
