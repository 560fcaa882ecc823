import { ConnectionError } from '../connection/channel.js';
import type { Session } from '../connection/session.js';
import { routeOf, type Route } from '../connection/settings.js';
import { BOOLEAN, SECONDS, type KeywordType } from '../playbook/keywords.js';
import type { Target } from '../playbook/load.js';
import type { DebugAction, Play, Task } from '../playbook/model.js';
import type { Scope } from '../template/scope.js';
import { resolve, type Condition, type Templated } from '../template/template.js';
import {
  dict,
  TemplateError,
  typeName,
  Undefined,
  unlessBroken,
  type Dict,
  type Value,
} from '../template/value.js';
import { jobOf, runCommand } from './command.js';
import { failure, skipped, statusOf, type Outcome } from './result.js';

/** One task on one host. */
export interface Assignment {
  play: Play;
  task: Task;
  target: Target;
}

/** What a task needs of the run that it is part of. */
export interface Surroundings {
  connect(route: Route): Promise<Session>;
  /** Hears of each round of a loop. */
  itemEnded(result: Dict): void;
  isInterrupted(): boolean;
}

const CONDITION_FALSE = 'Conditional result was False';

function keyword<Parsed>(name: string, value: Templated, type: KeywordType<Parsed>, scope: Scope): Parsed {
  const parsed = type.parse(resolve(value, scope));
  if (parsed === undefined) throw new TemplateError(`"${name}" must be ${type.expected}`);
  return parsed;
}

function allHold(conditions: Condition[] | undefined, scope: Scope): boolean {
  return conditions?.every((condition) => condition.holds(scope)) ?? true;
}

export function routeFor({ play, task }: Assignment, scope: Scope): Route {
  return routeOf(scope, keyword('become', task.become ?? play.become ?? false, BOOLEAN, scope));
}

function resultOfConnectionError(error: unknown): Dict {
  if (!(error instanceof ConnectionError)) throw error;
  return error.unreachable
    ? dict({ changed: false, msg: error.message, unreachable: true })
    : failure(error.message);
}

function resultOfTemplateError(error: unknown): Dict {
  // A RangeError is a value that has outgrown the engine.
  if (!(error instanceof TemplateError || error instanceof RangeError)) throw error;
  const lead =
    error instanceof Undefined
      ? 'The task includes an option with an undefined variable. The error was: '
      : '';
  return dict({ failed: true, msg: lead + error.message });
}

/** Runs a task on a host, and registers its result. */
export async function performTask(assignment: Assignment, run: Surroundings): Promise<Outcome> {
  const { task, target } = assignment;
  let scope = target.scope();
  let ignored = true;
  const mayIgnore = (): boolean => keyword('ignore_errors', task.ignoreErrors ?? false, BOOLEAN, scope);
  const attempt = async (): Promise<Dict> => {
    const result = await performOnce(assignment, scope, run).catch(resultOfConnectionError);
    if (statusOf(result) === 'failed') ignored &&= mayIgnore();
    return result;
  };
  const loop = async (items: Value[]): Promise<Dict> => {
    const outerScope = scope;
    const results: Dict[] = [];
    let previous: [string, Value][] = [];
    for (const item of items) {
      scope = outerScope.with([...previous, ['item', item]]);
      const result = (await attempt()).set('item', item).set('ansible_loop_var', 'item');
      // Each round sees the result of the one before.
      if (task.register && !result.has('skipped')) previous = [[task.register, result]];
      results.push(result);
      run.itemEnded(result);
      if (result.has('unreachable') || run.isInterrupted()) break;
    }
    return loopResult(results);
  };

  let result: Dict;
  try {
    if (task.loop === undefined) result = await attempt();
    else {
      const items = loopItems(task, scope);
      result = items ? await loop(items) : skipped(CONDITION_FALSE);
    }
  } catch (error) {
    // As in Ansible, this also ends a loop, which a failed command does not.
    result = resultOfTemplateError(error);
    ignored &&= unlessBroken(mayIgnore) === true;
  }
  if (task.register) target.registered.set(task.register, result);
  const status = statusOf(result);
  return { status, result, ignored: status === 'failed' && ignored };
}

/** Undefined if the list is, and a condition such as `list is defined` guards against that. */
function loopItems({ loop, when }: Task, scope: Scope): Value[] | undefined {
  let items: Value;
  try {
    items = resolve(loop!, scope);
  } catch (error) {
    if (error instanceof Undefined && unlessBroken(() => allHold(when, scope)) === false) return undefined;
    throw error;
  }
  if (Array.isArray(items)) return items;
  throw new TemplateError(
    `Invalid data passed to 'loop', it requires a list, got a ${typeName(items)} instead`,
  );
}

function loopResult(results: Dict[]): Dict {
  if (results.length === 0)
    return dict({ changed: false, skipped: true, skipped_reason: 'No items in the list', results });
  const any = (key: string): boolean => results.some((result) => result.get(key) === true);
  const allSkipped = results.every((result) => result.has('skipped'));
  const summary = dict({
    results,
    skipped: allSkipped,
    changed: any('changed'),
    msg: allSkipped ? 'All items skipped' : 'All items completed',
  });
  if (any('failed')) summary.set('failed', true).set('msg', 'One or more items failed');
  if (any('unreachable')) summary.set('unreachable', true).set('msg', results.at(-1)!.get('msg')!);
  return summary;
}

async function performOnce(assignment: Assignment, scope: Scope, run: Surroundings): Promise<Dict> {
  const { task } = assignment;
  const { action } = task;
  if (!allHold(task.when, scope)) return skipped(CONDITION_FALSE);
  let result: Dict | undefined;
  if (action.module === 'debug') result = debug(action, scope);
  else {
    const route = routeFor(assignment, scope);
    const job = jobOf(task, action, scope, route.ssh !== undefined);
    const timeout = keyword('timeout', task.timeout ?? 0n, SECONDS, scope);
    result = await runCommand(job, await run.connect(route), timeout);
    if (!result) {
      const module = action.module === 'script' ? 'command' : action.module;
      return failure(
        `The ${module} action failed to execute in the expected time frame (${timeout}) and was terminated`,
      );
    }
  }
  return judge(task, result, scope);
}

function debug({ label, value, isVariable }: DebugAction, scope: Scope): Dict {
  let shown: Value;
  try {
    shown = resolve(value, scope);
  } catch (error) {
    if (!(isVariable && error instanceof Undefined)) throw error;
    shown = 'VARIABLE IS NOT DEFINED!';
  }
  return new Map([
    [label, shown],
    ['failed', false],
    ['changed', false],
  ]);
}

/** Applies `changed_when` and `failed_when`, which see the result under its registered name. */
function judge({ register, changedWhen, failedWhen }: Task, result: Dict, outerScope: Scope): Dict {
  const scope = register ? outerScope.with([[register, result]]) : outerScope;
  let verdict = 'changed_when_result';
  try {
    if (changedWhen) result.set('changed', allHold(changedWhen, scope));
    verdict = 'failed_when_result';
    if (failedWhen) result.set('failed', allHold(failedWhen, scope)).set(verdict, result.get('failed')!);
  } catch (error) {
    if (!(error instanceof TemplateError)) throw error;
    result.set('failed', true).set(verdict, error.message);
  }
  return result;
}
