import { nearestName } from '@factotum/graph';
import { findAction, needsHost, ownAction } from '../actions/table.js';
import { Code } from '../codes.js';
import { asBoolean, bearsOn, SETTING_VARIABLES, settingProblem } from '../connection/index.js';
import { noLogOf } from '../playbook/lineage.js';
import type { Task } from '../playbook/model.js';
import type { Reading } from '../playbook/project.js';
import { unknownArguments, writtenCall } from '../playbook/written-call.js';
import { SETTING_KEYWORDS } from '../run/destination.js';
import { PasswordFinder } from '../secrets/password-finder.js';
import { Provenance } from '../secrets/provenance.js';
import type { Sources } from '../source/sources.js';
import { literalOf } from '../source/templates.js';
import { problemsIn } from '../template/check.js';
import { LOOKUPS } from '../template/lookups/index.js';
import type { Scope, VariableSet } from '../template/scope.js';
import type { Templated } from '../template/template.js';
import { toText, type Value } from '../template/value.js';

const JINJA_FIX =
  'docs/playbook-templates.md lists what is supported. To keep braces as they are, tag the value with !unsafe.';

export function checkJinja(value: Templated, scope: Scope, task: Task, sources: Sources): void {
  for (const { message, location } of problemsIn(value, scope))
    sources.report(Code.BadTemplate, message, location ?? task.location, JINJA_FIX);
}

/** As Ansible does, refuses a name that is no module at all, whatever conditions the task has. */
export function checkName({ invocation, lineage }: Task, { modules, sources }: Reading): void {
  if (invocation.action || typeof invocation.name !== 'string') return;
  const action = findAction(invocation.name, lineage.collections, modules);
  if ('problem' in action && action.isUnknown)
    sources.report(Code.UnsupportedKey, action.problem, invocation.location, action.fix);
}

/** Reports what would stop a task whose conditions hold. */
export function checkWork(task: Task, layers: VariableSet[], scope: Scope, reading: Reading): void {
  const { sources, modules, variables } = reading;
  const { invocation, lineage } = task;
  const { name, written, mappings, places } = invocation;
  if (typeof name !== 'string') return checkJinja(name, scope, task, sources);
  const action = invocation.action ?? findAction(name, lineage.collections, modules);
  if ('problem' in action)
    return sources.report(Code.UnsupportedKey, action.problem, invocation.location, action.fix);

  for (const key of unknownArguments(action, [...written.keys()])) {
    const nearest = nearestName(key, action.parameters!);
    const fix = `${nearest ? `Did you mean "${nearest}"? ` : ''}Supported here: ${action.parameters!.join(', ')}.`;
    sources.report(
      Code.UnsupportedKey,
      `"${key}" is not supported in the arguments of "${name}"`,
      places.get(key)?.key,
      fix,
    );
  }
  const values = [...written].flatMap(([key, value]) => (action.expressions?.includes(key) ? [] : [value]));
  const verdicts = [task.changedWhen, task.failedWhen, task.until].flatMap((conditions) =>
    conditions.slice(0, 1),
  );
  const keywords = [...lineage.keywords.values()].map(([nearest]) => nearest);
  const traced = scope.tracedBy(new Provenance(sources.secrets));
  checkJinja([values, mappings, needsHost(action) ? lineage.environment : []], traced, task, sources);
  checkJinja([verdicts, keywords], scope, task, sources);
  action.check?.({ ...writtenCall(task, name, reading), scope: traced }, sources);
  if (noLogOf(lineage)) {
    const finder = new PasswordFinder(traced.provenance, variables.inventory.settled().hosts, task.name);
    for (const [key, value] of written) finder.inArguments(literalOf(value) ?? null, key);
  }
  // What a task sets, a later one may send.
  if (needsHost(action) || action === ownAction('set_fact')) traced.provenance.expectToSend();
  if (!needsHost(action)) return;
  if (!lineage.keywords.has('delegate_to')) checkSettings(task, layers, scope, reading);
  const groups = lineage.moduleDefaults.flatMap((defaults) =>
    defaults instanceof Map ? [...defaults.keys()].map(toText) : [],
  );
  const group = groups.find((key) => key.startsWith('group/'));
  if (group && !action.freeForm) {
    const message = `"${group}" in "module_defaults" is not supported`;
    sources.report(Code.UnsupportedKey, message, task.location, 'Name each module of the group.');
  }
}

export function checkLoop(task: Task, scope: Scope, sources: Sources): void {
  const { items, lookup, location } = task.loop!;
  const problem = lookup && LOOKUPS.problem(lookup, sources.plugins);
  if (problem) sources.report(Code.UnsupportedKey, problem, location, 'Use "loop", with filters.');
  else checkJinja(items, scope, task, sources);
}

const SETTINGS = new Set(SETTING_VARIABLES);
const problemsOfLayers = new WeakMap<VariableSet, string[]>();

function problemOf(name: string, value: Templated): ReturnType<typeof settingProblem> {
  const literal = SETTINGS.has(name) ? literalOf(value) : undefined;
  return literal === undefined ? undefined : settingProblem(name, literal);
}

/** The names in a layer whose values no connection could use. */
export function badSettingsIn(layer: VariableSet): string[] {
  if (!problemsOfLayers.has(layer))
    problemsOfLayers.set(
      layer,
      [...layer].filter(([name, value]) => problemOf(name, value)).map(([name]) => name),
    );
  return problemsOfLayers.get(layer)!;
}

function checkSettings(task: Task, layers: VariableSet[], scope: Scope, reading: Reading): void {
  const { sources } = reading;
  const { defaults } = reading.variables;
  const needed = SETTING_VARIABLES.filter((name) => !/^ansible_(become|sudo|su|doas)_/.test(name));
  checkJinja(
    needed.map((name) => scope.written(name) ?? null),
    scope,
    task,
    sources,
  );
  const fromKeywords: VariableSet = new Map();
  for (const [keyword, name] of SETTING_KEYWORDS)
    if (task.lineage.keywords.has(keyword)) fromKeywords.set(name, task.lineage.keywords.get(keyword)![0]);
  const all = layers.toSpliced(
    layers.includes(defaults) ? layers.indexOf(defaults) : layers.length,
    0,
    fromKeywords,
  );
  const winning = (name: string): Templated | undefined => all.find((layer) => layer.has(name))?.get(name);
  const known = (name: string, otherwise: Value): Value | undefined => literalOf(winning(name) ?? otherwise);
  const becomes = asBoolean(known('ansible_become', false) ?? '');
  // Where a template decides, the task itself refuses what it cannot do.
  const connection = known('ansible_connection', 'ssh');
  const ways = [
    connection === undefined || toText(connection).endsWith('local') ? '' : 'ssh',
    becomes ? toText(known('ansible_become_method', 'sudo') ?? '').replace(/.*\./, '') : '',
  ];
  for (const name of new Set(all.flatMap(badSettingsIn))) {
    if ((name.startsWith('ansible_become_') && becomes === false) || !bearsOn(name, ways)) continue;
    const problem = problemOf(name, winning(name)!);
    if (problem)
      sources.report(
        Code.UnsupportedSetting,
        problem.message,
        sources.placeOfSetting(name, winning(name)!) ?? task.location,
        problem.fix,
      );
  }
}
