import { nearestName } from '@factotum/graph';
import { LIMITS } from '../limits.js';
import { formatPath, type JsonPath } from '../schema.js';
import { ProgramCode, type Problems } from './problems.js';
import { Program, StatementSchema, type Statement } from './program.js';

/** Keys that people use for remarks, and that happen to resemble ours. */
const REMARKS = new Set(['note', 'notes', 'mode', 'code', 'date', 'time', 'title']);
const KEYS = {
  program: Object.keys(Program.properties),
  statement: Object.keys(StatementSchema.properties),
  inputs: ['name', 'ref', 'value', 'type'],
  outputs: ['name', 'assign', 'type'],
};

/** Checks what a JSON Schema cannot say, or cannot say in helpful words. */
export function checkShape(program: Program, problems: Problems): void {
  let statements = 0;

  // YouLink ignores keys that it does not know. So do we, unless one looks meant to be ours.
  const checkKeys = (object: object, known: string[], path: JsonPath): void => {
    for (const key of Object.keys(object)) {
      if (known.includes(key) || REMARKS.has(key) || key.length > 20) continue;
      const meant = nearestName(key, known) ?? (key === 'retry' ? 'retries' : undefined);
      if (meant === undefined) continue;
      const message = `${formatPath(path) || 'the program'} has the unknown key ${JSON.stringify(key)}`;
      problems.report(ProgramCode.MisspeltKey, [[...path, key]], message, `Did you mean "${meant}"?`);
    }
  };

  const checkStatement = (statement: Statement, path: JsonPath, depth: number): void => {
    const malformed = (what: string, fix: string): void =>
      problems.report(ProgramCode.Malformed, [path], `${formatPath(path)} ${what}`, fix);
    checkKeys(statement, KEYS.statement, path);
    for (const list of ['inputs', 'outputs'] as const) {
      statement[list]?.forEach((entry, index) => checkKeys(entry, KEYS[list], [...path, list, index]));
    }
    if (statement.type === 'function') {
      if (!statement.name) malformed('names no function', 'Add "name".');
      if (statement.body || statement.parallel) {
        malformed('is a function, but has the keys of a block', 'Put the steps in a { "type": "block" }.');
      }
    } else if (!statement.body) malformed('is a block with no "body"', 'List its steps under "body".');
    else if (statement.inputs?.length) {
      malformed('is a block with "inputs"', 'Remove them: a block reads the variables around it.');
    } else if (depth === LIMITS.blockDepth) {
      const message = `blocks nest deeper than the limit of ${LIMITS.blockDepth}`;
      problems.report(ProgramCode.OverLimit, [path], message, 'Flatten some of them.');
    } else checkBody(statement.body, path, depth + 1);
  };

  const checkBody = (body: Statement[], path: JsonPath, depth: number): void => {
    statements += body.length;
    if (statements > LIMITS.steps) return;
    body.forEach((statement, index) => checkStatement(statement, [...path, 'body', index], depth));
  };

  checkKeys(program, KEYS.program, []);
  checkBody(program.body, [], 0);
  if (statements > LIMITS.steps) {
    const message = `the program has more than the limit of ${LIMITS.steps} steps and blocks`;
    problems.report(ProgramCode.OverLimit, [], message, 'Split it into several programs.');
  }
}
