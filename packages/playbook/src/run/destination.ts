import type { Host } from '../inventory/inventory.js';
import { keyword, type KeywordName } from '../playbook/keywords.js';
import type { Task } from '../playbook/model.js';
import { literalOf } from '../source/templates.js';
import type { Scope, VariableSet } from '../template/scope.js';
import { TemplateError } from '../template/value.js';
import { CONNECTION_KEYWORDS } from '../variables/variables.js';
import type { Batch } from './batch.js';

export const SETTING_KEYWORDS = new Map<KeywordName, string>([
  ...CONNECTION_KEYWORDS,
  ...(['become', 'become_user', 'become_method', 'become_flags', 'become_exe'] as const).map(
    (name): [KeywordName, string] => [name, `ansible_${name}`],
  ),
]);

/** The host of `delegate_to`, by its name or else its address. It need not be in the inventory. */
export function delegateOf(task: Task, scope: Scope, batch: Batch): Host | undefined {
  const name = keyword(task.lineage.keywords, 'delegate_to', scope);
  if (name === undefined) return undefined;
  if (name === '') throw new TemplateError('"delegate_to" gives an empty name');
  const inventory = batch.run.project.variables.inventory.settled();
  return (
    inventory.hosts.get(name) ??
    inventory.localHost(name) ??
    [...inventory.hosts.values()].find(
      ({ variables }) => literalOf(variables.get('ansible_host') ?? null) === name,
    ) ??
    inventory.outsider(name)
  );
}

/** The variables of the host that does a task's work, with the task's keywords as the weakest of its settings. */
export function scopeOfWorker(
  task: Task,
  worker: Host,
  scope: Scope,
  above: VariableSet[],
  batch: Batch,
): Scope {
  const settings: VariableSet = new Map();
  for (const [name, variable] of SETTING_KEYWORDS) {
    const value = keyword(task.lineage.keywords, name, scope);
    if (value !== undefined) settings.set(variable, String(value));
  }
  return batch.run.project.variables.scope({ ...batch.viewpoint(task, worker, above), settings });
}
