// The parts of a statement, whatever its type, so that checks and layout need not know each one.
import { OPERAND_NAMES, type BodyName, type Operand, type Statement } from '../model/statement.js';
import type { JsonPath } from '../model/json-path.js';

/** The one output of a `wait`. */
export const SIGNAL_VALUE = 'value';

/** "2.1" for the first statement in the body of the second, and "2.else.1" for that in another of its bodies. */
export function stepId(path: JsonPath): string {
  return path
    .filter((key) => key !== 'body')
    .map((key) => (typeof key === 'number' ? key + 1 : key))
    .join('.');
}

/** How messages name a statement: "step 2.1 (MoveFile)". */
export function labelOf({ type, name }: Statement, path: JsonPath): string {
  if (type === 'block') return `block ${stepId(path)}`;
  return `step ${stepId(path)} (${type === 'function' ? name : type})`;
}

/** What a statement is given, each with its place inside the statement. */
export function operandsOf(statement: Statement): (Operand & { name: string; at: JsonPath })[] {
  return [
    ...(statement.inputs ?? []).map((input, index) => ({ ...input, at: ['inputs', index] })),
    ...OPERAND_NAMES.flatMap((name) => (statement[name] ? { ...statement[name], name, at: [name] } : [])),
  ];
}

/** The outputs that a statement writes to variables. */
export function assignmentsOf({ outputs, assign }: Statement): { name: string; assign: string }[] {
  if (assign) return [{ name: SIGNAL_VALUE, assign }];
  return (outputs ?? []).flatMap(({ name, assign }) => (assign ? { name, assign } : []));
}

export interface WrittenBody {
  name: BodyName;
  statements: Statement[];
  /** The variable that the statement gives to this body. */
  binds?: string;
  /** The variables that the statement takes from it. */
  exports: string[];
}

export function bodiesOf(statement: Statement): WrittenBody[] {
  if (statement.undo) return [{ name: 'undo', statements: statement.undo, exports: [] }];
  if (!statement.body) return [];
  const exports = assignmentsOf(statement).map(({ name }) => name);
  const bodies: WrittenBody[] = [{ name: 'body', statements: statement.body, binds: statement.as, exports }];
  if (statement.type === 'if') bodies.push({ name: 'else', statements: statement.else ?? [], exports });
  if (statement.catch) bodies.push({ name: 'catch', statements: statement.catch, binds: 'error', exports });
  return bodies;
}
