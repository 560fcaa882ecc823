import { BUILT_INS, runBuiltIn } from '../../functions/built-ins.js';
import { originsByOutput } from '../../model/origins.js';
import type { StepKind } from '../flight.js';
import { inputsOf } from './inputs.js';

export const builtInStep: StepKind = {
  pure: true,
  start(flight) {
    flight.run.whenThereIsTime(() => {
      const inputs = flight.over ? undefined : inputsOf(flight);
      if (!inputs) return;
      const { function: name, outputs } = flight.at.step;
      const outcome = runBuiltIn(BUILT_INS.get(name!)!, inputs, outputs);
      if ('error' in outcome) flight.fail(outcome.error);
      else
        flight.succeed(outcome.outputs, {
          origins: originsByOutput(outcome.outputs, () => flight.at.inputOrigins),
        });
    });
  },
};
