import type { Host } from '../../inventory/inventory.js';
import type { InventoryVariables } from '../../inventory/inventory-variables.js';
import type { Prompter } from '../../prompter.js';
import { literalOf } from '../../source/templates.js';
import type { FinalValues, VariableSet } from '../../template/scope.js';
import type { Dict } from '../../template/value.js';
import type { Action, Call } from '../action.js';

/** An action that needs no host, and may change what the run knows. */
export interface ControllerAction extends Omit<Action, 'run'> {
  /** It runs for the first host only. */
  runsOnce?: boolean;
  /** The part of a result that is printed even without `--verbose`. */
  shown?: (result: Dict, args: Dict) => Dict | undefined;
  run(call: ControllerCall): Dict | Promise<Dict>;
}

export interface ControllerCall extends Call {
  target: Host;
  inventory: InventoryVariables;
  prompter: Prompter;
  /** How many times `-v` was given. */
  verbosity: number;
  /** These take effect if the task succeeds. */
  assign(values: FinalValues): void;
  include(variables: VariableSet): void;
  addFacts(facts: Dict): void;
  /** Prints a line under the task's heading. */
  say(line: string): void;
}

/** Whether one of these arguments is given, and is not plain to read in the playbook. */
export function isComputed({ args, written }: ControllerCall, ...keys: string[]): boolean {
  return keys.some((key) => args.has(key) && literalOf(written.get(key) ?? null) == null);
}
