import { targetOf, withoutMisuse } from './references.js';
import { shapeOf } from './returned.js';
import type { Scope, Statement, Variable } from './scope.js';
import type { Body, Writer } from './writer.js';

/** The variable of a result that is a single value. */
export const RESULT = 'return';

/** What one call of a body has written. */
export interface Draft {
  scope: Scope;
  shape: ReturnType<typeof shapeOf>;
}

export function writeDraft(program: string, body: Body, writer: Writer): Draft {
  const { scope, returned } = withoutMisuse(() => writer.writeProgram(body));
  const shape = shapeOf(returned);
  const results = shape === 'one' ? { [RESULT]: returned } : shape ? (returned as Statement) : {};
  for (const [result, given] of Object.entries(results)) {
    const target = targetOf<Variable>(given);
    const isThatInput = (): boolean => target?.path.length === 0 && target.variable.name() === result;
    if (writer.inputNames.has(result) && !isThatInput()) {
      throw new TypeError(
        `${program} has an input and a result that are both named "${result}". Rename one.`,
      );
    }
    // The server asks only for the inputs that a step reads.
    scope.bind(
      writer.inputNames.has(result) ? scope.newName(result) : result,
      given,
      `The result "${result}"`,
    );
  }
  return { scope, shape };
}
