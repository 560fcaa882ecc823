import { toRegExp } from '../inventory/patterns.js';
import { literalOf } from '../source/templates.js';
import type { Scope } from '../template/scope.js';
import { Deferred, renderTitle, resolveTitle, Template } from '../template/template.js';
import { toText, unlessBroken } from '../template/value.js';
import type { Play, Task, TaskList } from './model.js';

/** A task's name after that of its role. Without a scope, templates stay as they are written. */
export function titleOf(task: Task, scope?: Scope): string {
  const { title, name, lineage, inclusion, invocation } = task;
  const own = title !== undefined && scope ? resolveTitle(title, scope) : name;
  if (inclusion?.of !== 'role') return lineage.roles.length > 0 ? `${lineage.roles[0].name} : ${own}` : own;
  const role = invocation.written.get('name') ?? invocation.written.get('role') ?? '';
  return title === undefined
    ? `${own} : ${role instanceof Template ? role.source : toText(literalOf(role) ?? '')}`
    : own;
}

export function titleOfPlay({ title }: Play, scope: Scope, render = resolveTitle): string {
  return (Array.isArray(title) ? title : [title]).map((part) => render(part, scope)).join(',');
}

/** The variable `ansible_play_name`. It has the real text, so the task that reads it must hear of its secrets. */
export class PlayName extends Deferred {
  constructor(
    private readonly play: Play,
    private readonly ofPlay: Scope,
  ) {
    super();
  }

  evaluate({ provenance }: Scope): string {
    return titleOfPlay(this.play, this.ofPlay.tracedBy(provenance), renderTitle);
  }
}

/** The tasks that run if nothing fails. */
function plannedTasks({ items }: TaskList = { items: [] }): Task[] {
  return items.flatMap((item) =>
    item.kind === 'task' ? item : [item.body, item.always].flatMap(plannedTasks),
  );
}

/** The task of a play that `--start-at-task` means, if any. */
export function startingTaskOf({ sections }: Play, pattern: string): Task | undefined {
  const glob = pattern.startsWith('~') ? undefined : unlessBroken(() => toRegExp(pattern));
  const isMeant = (name: string): boolean => name === pattern || glob?.test(name) === true;
  return sections
    .flatMap(plannedTasks)
    .find((task) => task.isSelected && [task.name, titleOf(task)].some(isMeant));
}
