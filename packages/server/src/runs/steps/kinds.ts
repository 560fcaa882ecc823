import { BUILT_INS } from '../../functions/built-ins.js';
import type { Step } from '../../programs/step.js';
import type { StepKind } from '../flight.js';
import { builtInStep } from './built-in.js';
import { CONTROL_STEPS } from './control.js';
import { localStep } from './local.js';
import { remoteStep } from './remote.js';

/** `registered` has those of the program's functions that a service or an API stands behind. */
export function kindOf(step: Step, registered: ReadonlySet<string>): StepKind {
  if (step.type !== 'function') return CONTROL_STEPS[step.type];
  if (registered.has(step.function!)) return remoteStep;
  return BUILT_INS.has(step.function!) ? builtInStep : localStep;
}
