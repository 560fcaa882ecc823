// What each type of statement is written with. The schema, the checks and the API's list of types follow from the tables.
import { Type, type Static } from '@sinclair/typebox';
import { LIMITS } from './limits.js';
import { Duration, Name, oneOf, orNull, Pause, Retries } from './schema.js';
import { findWrongLength, findWrongTime } from './times.js';

const Operand = Type.Object({
  ref: Type.Optional(orNull(Type.String({ maxLength: LIMITS.nameLength }))),
  path: Type.Optional(
    orNull(
      Type.Array(Type.Unsafe<string | number>({ type: ['string', 'integer'], minimum: 0 }), {
        maxItems: LIMITS.jsonDepth,
      }),
    ),
  ),
  value: Type.Optional(Type.Unknown()),
});
/** A `value`, or a `ref` to a variable and perhaps a `path` into it. */
export type Operand = Static<typeof Operand>;

const Input = Type.Object({ name: Name, ...Operand.properties });

const Output = Type.Object({
  name: Name,
  assign: Type.Optional(orNull(Type.String({ maxLength: LIMITS.nameLength }))),
});

const StepOptions = Type.Object({
  timeout: Type.Optional(Duration),
  retries: Type.Optional(Retries),
  retryDelay: Type.Optional(Pause),
  node: Type.Optional(Name),
});
export type StepOptions = Static<typeof StepOptions>;

/** The keys whose values are written out in the program. */
const Literals = Type.Object({
  name: Type.Optional(Name),
  inputs: Type.Optional(orNull(Type.Array(Input))),
  outputs: Type.Optional(orNull(Type.Array(Output))),
  parallel: Type.Optional(Type.Boolean()),
  as: Type.Optional(Name),
  concurrency: Type.Optional(Type.Integer({ minimum: 1, maximum: LIMITS.items })),
  signal: Type.Optional(Name),
  assign: Type.Optional(Name),
  ...StepOptions.properties,
});

interface OperandRule {
  type: string;
  findFault?(value: unknown): string | undefined;
}

/** The keys that hold an operand, and what is asked of it: when a program is saved, and again as it runs. */
const OPERANDS = {
  condition: { type: 'boolean' },
  items: {
    type: 'array',
    findFault: (items) =>
      Array.isArray(items) && items.length > LIMITS.items
        ? `there are ${items.length} items, and the limit is ${LIMITS.items}`
        : undefined,
  },
  ms: {
    type: 'number',
    findFault: (ms) => (Number(ms) < 0 ? '"ms" is negative' : findWrongLength(Number(ms))),
  },
  until: { type: 'any', findFault: findWrongTime },
} satisfies Record<string, OperandRule>;
type OperandName = keyof typeof OPERANDS;
export const OPERAND_NAMES = Object.keys(OPERANDS) as OperandName[];

export function ruleOf(operand: string): OperandRule {
  return OPERANDS[operand as OperandName];
}

/** The keys that hold statements. */
export const BODY_NAMES = ['body', 'else', 'catch', 'undo'] as const;
export type BodyName = (typeof BODY_NAMES)[number];

type Key = keyof Static<typeof Literals> | OperandName | BodyName;
const OPTIONS: Key[] = ['timeout', 'retries', 'retryDelay', 'node'];
const ENCLOSING: Key[] = ['outputs', 'parallel', ...OPTIONS];

/** The keys that a type needs (one from each list), and the others that it may have. */
function form(needs: Key[][], allows: Key[]): { needs: Key[][]; allows: Key[] } {
  return { needs, allows };
}

export const FORMS = {
  function: form([['name']], ['inputs', 'outputs', 'undo', ...OPTIONS]),
  block: form([['body']], ['catch', ...ENCLOSING]),
  if: form([['condition'], ['body']], ['else', ...ENCLOSING]),
  each: form([['items'], ['as'], ['body']], ['concurrency', ...ENCLOSING]),
  sleep: form([['ms', 'until']], []),
  wait: form([['signal']], ['assign', 'timeout']),
};
const STATEMENT_TYPES = Object.keys(FORMS) as (keyof typeof FORMS)[];

/** A block is no step, but one with a catch is a `try`. A `join` waits for many steps on behalf of many others. */
export const STEP_TYPES = [...STATEMENT_TYPES.filter((type) => type !== 'block'), 'try', 'join'] as const;
export type StepType = (typeof STEP_TYPES)[number];

/** One entry of a body, as it is written. */
export interface Statement
  extends
    Static<typeof Literals>,
    Partial<Record<BodyName, Statement[]>>,
    Partial<Record<OperandName, Operand>> {
  type: keyof typeof FORMS;
}

export const Statements = Type.Array(Type.Unsafe<Statement>({ $ref: 'Statement#' }));

export const StatementSchema = Type.Object(
  {
    type: oneOf(STATEMENT_TYPES),
    ...Literals.properties,
    ...Object.fromEntries(BODY_NAMES.map((name) => [name, Type.Optional(Statements)])),
    ...Object.fromEntries(OPERAND_NAMES.map((name) => [name, Type.Optional(Operand)])),
  },
  { $id: 'Statement' },
);
