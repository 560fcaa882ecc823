import { findWrongInput } from '../../model/declaration.js';
import { ruleOf } from '../../model/statement.js';
import type { Values } from '../../model/values.js';
import type { Flight } from '../flight.js';

/** Gives a step's inputs, or fails it for good: another attempt would read the same. */
export function inputsOf(flight: Flight): Values | undefined {
  const read = flight.at.readInputs();
  if ('inputs' in read) return read.inputs;
  return void flight.fail(read.error);
}

/** The same for a step that calls no function, whose inputs are checked here. */
export function operandsOf(flight: Flight): Values | undefined {
  const operands = inputsOf(flight);
  for (const [name, value] of Object.entries(operands ?? {})) {
    const rule = ruleOf(name);
    const fault =
      findWrongInput({ inputs: [{ name, type: rule.type }] }, operands!) ?? rule.findFault?.(value);
    if (fault) return void flight.fail(fault);
  }
  return operands;
}
