// Parts that the requests and replies of several routes have.
import { Type, type Static } from '@sinclair/typebox';
import { FUNCTION_KINDS } from '../model/declaration.js';
import { LIMITS } from '../model/limits.js';
import { Variable } from '../model/program.js';
import type { ProgramReference } from '../model/records.js';
import { Duration, Name, oneOf, orNull } from '../model/schema.js';
import type { Values } from '../model/values.js';

/** For a body in which a misspelt key must not be dropped in silence. */
export const CLOSED = { additionalProperties: false };

export const ProgramId = Type.Integer({ minimum: 0, maximum: Number.MAX_SAFE_INTEGER });
export const ProgramChoice = Type.Unsafe<ProgramReference>({
  ...ProgramId,
  ...Name,
  type: ['integer', 'string'],
  description: 'An id, or a name for its newest version',
});

export const Variables = Type.Optional(orNull(Type.Array(Variable)));

export const Inputs = Type.Optional(
  Type.Unsafe<Variable[] | Values | null>({
    type: ['array', 'object', 'null'],
    items: Variable,
    propertyNames: Name,
    description: 'A list of variables, or an object of values by name',
  }),
);

export function toVariables(inputs: Static<typeof Inputs> | undefined): Variable[] {
  return Array.isArray(inputs)
    ? inputs
    : Object.entries(inputs ?? {}).map(([name, value]) => ({ name, value }));
}

export const IdempotencyKey = Type.Optional(Type.String({ minLength: 1, maxLength: LIMITS.nameLength }));

export const UrgencyFields = {
  emergency: Type.Optional(Type.Boolean()),
  operatorLevel: Type.Optional(Type.Integer({ minimum: 0 })),
  maxWaitMs: Type.Optional(Duration),
};

export const Parameters = Type.Array(
  Type.Object({ name: Type.String(), type: Type.String(), desc: Type.Optional(Type.String()) }),
);

const IfSecrets = Type.Optional(Type.Boolean({ description: 'Listed for a function that has secrets' }));

export const FunctionView = Type.Object({
  name: Type.String(),
  kind: oneOf(FUNCTION_KINDS),
  desc: Type.Optional(Type.String()),
  inputs: Type.Optional(Parameters),
  outputs: Parameters,
  exposed: Type.Optional(Type.Boolean()),
  nodes: Type.Optional(Type.Array(Type.String())),
  showResults: IfSecrets,
  showErrors: IfSecrets,
});
