import { setTimeout as delay } from 'node:timers/promises';
import { labelOf, type Host } from '../inventory/inventory.js';
import { actionNameOf } from '../playbook/invocation.js';
import { keyword } from '../playbook/keywords.js';
import type { Loop } from '../playbook/model.js';
import { Provenance } from '../secrets/provenance.js';
import { loopItems } from '../template/lookups/index.js';
import { FinalValues, type Scope, type VariableSet } from '../template/scope.js';
import { resolve } from '../template/template.js';
import { dict, TemplateError, toText, typeName, type Dict, type Value } from '../template/value.js';
import { disclosed, hiderOf, keepResult, outcomeOf, stops, succeeded, type Outcome } from './result.js';
import { allHold, resultOfError, Round, type Assignment } from './round.js';

/** A round of a task, with the variables and the label of its item if it is one of a loop. */
export interface Turn {
  round: Round;
  variables: FinalValues;
  label?: string;
}

export interface Performance {
  host: Host;
  outcome: Outcome;
  turns: Turn[];
}

/**
 * Runs a task on a host. `sharers` keep its result and what it learns; under `run_once` they are all the hosts.
 * Gives nothing if Ctrl-C came before anything was done.
 */
export async function performTask(assignment: Assignment, sharers: Host[]): Promise<Performance | undefined> {
  const { batch, step, host } = assignment;
  const { run } = batch;
  const { loop, register } = step.task;
  await run.project.sources.unread.count();
  if (run.interrupted) return undefined;
  run.tell((observer) => observer.started?.(step, labelOf(host)));
  const provenance = new Provenance(run.secrets);
  const performance = await (loop
    ? performLoop(assignment, loop, provenance)
    : performOnce(assignment, provenance));
  if (run.interrupted)
    return performance.outcome.isLoop && performance.turns.length > 0 ? performance : undefined;

  const { variables } = run.project;
  for (const { round } of succeeded(performance.outcome) ? performance.turns : []) {
    for (const learner of round.learner ? [round.learner] : sharers)
      for (const lesson of round.lessons) lesson(variables.learnedOf(learner));
  }
  for (const { round } of performance.turns) batch.noteAddedHost(round.outcome.result);
  if (register)
    for (const sharer of sharers)
      keepResult(variables.learnedOf(sharer).assigned, register, performance.outcome);
  return performance;
}

async function performOnce(
  assignment: Assignment,
  provenance: Provenance,
  loopError?: Error,
): Promise<Performance> {
  const round = await new Round(assignment, provenance).perform(loopError);
  // Ansible keeps it only in the results of a loop.
  round.outcome.result.delete('invocation');
  return { host: assignment.host, outcome: round.outcome, turns: [{ round, variables: new FinalValues() }] };
}

function itemsOf({ items, lookup }: Loop, scope: Scope, action: string): Value[] {
  if (lookup) return loopItems(lookup, items, scope, action);
  const list = resolve(items, scope);
  if (Array.isArray(list)) return list;
  throw new TemplateError(`The \`loop\` value must resolve to a 'list', not '${typeName(list)}'.`);
}

/** Gives the variables of each item, as `loop_control` asks for them. */
function describeItems({ keywords }: Loop, items: Value[], scope: Scope): (index: number) => FinalValues {
  const name = keyword(keywords, 'loop_var', scope) ?? 'item';
  const indexName = keyword(keywords, 'index_var', scope);
  const isExtended = keyword(keywords, 'extended', scope);
  const hasAllItems = keyword(keywords, 'extended_allitems', scope) ?? true;
  return (index) => {
    const variables = new FinalValues()
      .keep(name, items[index], scope.provenance)
      .set('ansible_loop_var', name);
    if (indexName) variables.set(indexName, BigInt(index)).set('ansible_index_var', indexName);
    if (!isExtended) return variables;
    const [at, length] = [BigInt(index), BigInt(items.length)];
    const place = dict({ index: at + 1n, index0: at, first: at === 0n, last: at + 1n === length, length });
    place.set('revindex', length - at).set('revindex0', length - at - 1n);
    if (hasAllItems) place.set('allitems', items);
    if (index + 1 < items.length) place.set('nextitem', items[index + 1]);
    if (index > 0) place.set('previtem', items[index - 1]);
    return variables.keep('ansible_loop', place, scope.provenance);
  };
}

async function performLoop(assignment: Assignment, loop: Loop, provenance: Provenance): Promise<Performance> {
  const { batch, step, host } = assignment;
  const { run } = batch;
  const { task } = step;
  const scope = batch.scope(task, host).tracedBy(provenance);
  let items: Value[], variablesOf: (index: number) => FinalValues, pause: number;
  try {
    items = itemsOf(loop, scope, actionNameOf(task.invocation));
    variablesOf = describeItems(loop, items, scope);
    pause = keyword(loop.keywords, 'pause', scope) ?? 0;
  } catch (error) {
    if (!(error instanceof TemplateError || error instanceof RangeError)) throw error;
    return performOnce(assignment, provenance, error);
  }

  const turns: Turn[] = [];
  const learned: VariableSet = new Map();
  const registered = new FinalValues();
  for (const index of items.keys()) {
    if (index > 0 && pause > 0) await delay(pause * 1000, undefined, { signal: run.signal }).catch(() => {});
    const variables = variablesOf(index);
    const round = new Round(assignment, provenance, [variables, registered, learned]);
    if (!run.interrupted) await round.perform();
    if (run.interrupted) break;
    const { outcome } = round;
    for (const [name, value] of round.seen) learned.set(name, value);
    for (const [name, value] of variables) outcome.result.set(name, value);
    if (task.register) registered.set(task.register, outcome.result);

    let [label, isLast] = [items[index], false];
    try {
      const after = scope.over(variables, registered, learned);
      if (loop.label !== undefined) label = resolve(loop.label, after);
      isLast = loop.breakWhen.length > 0 && allHold(loop.breakWhen, after);
    } catch (error) {
      for (const [key, value] of resultOfError(error)) if (key !== 'changed') outcome.result.set(key, value);
      outcome.status = 'failed';
    }
    const text = outcome.noLog
      ? '(censored due to no_log)'
      : toText(hiderOf(outcome, run.secrets).hideIn(label));
    turns.push({ round, variables, label: text });
    run.tell((observer) => observer.itemEnded?.(step, labelOf(host), disclosed(outcome, run.secrets), text));
    if (isLast) break;
  }
  const outcomes = turns.map(({ round }) => round.outcome);
  const result = summaryOf(outcomes.map((outcome) => outcome.result));
  if (run.interrupted)
    result.set('failed', true).set('msg', `Interrupted after ${turns.length} of ${items.length} items`);
  const ignored = !run.interrupted && outcomes.some((outcome) => outcome.ignored) && !outcomes.some(stops);
  const noLog = outcomes.some((outcome) => outcome.noLog);
  const { showsCensored } = task;
  return {
    host,
    turns,
    outcome: { ...outcomeOf(result), ignored, noLog, showsCensored, provenance, isLoop: true },
  };
}

function summaryOf(results: Dict[]): Dict {
  if (results.length === 0)
    return dict({ changed: false, skipped: true, skipped_reason: 'No items in the list', results });
  const any = (key: string): boolean => results.some((result) => result.get(key) === true);
  const allSkipped = results.every((result) => result.get('skipped') === true);
  const msg = allSkipped ? 'All items skipped' : 'All items completed';
  const summary = dict({ results, skipped: allSkipped, changed: any('changed'), msg });
  if (any('failed')) summary.set('failed', true).set('msg', 'One or more items failed');
  const silent = results.find((result) => result.get('unreachable') === true);
  if (silent) summary.set('unreachable', true).set('msg', silent.get('msg')!);
  return summary;
}
