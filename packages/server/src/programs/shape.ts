import { LIMITS } from '../model/limits.js';
import { Program } from '../model/program.js';
import { formatPath, type JsonPath } from '../model/json-path.js';
import { isRemark, suggest } from '../model/schema.js';
import { FORMS, StatementSchema, type Statement } from '../model/statement.js';
import { aType } from '../model/values.js';
import { ProgramCode, type Problems } from './problems.js';
import { bodiesOf, operandsOf } from './statements.js';

const KEYS = {
  // What the server adds to a saved program may be posted back.
  program: [...Object.keys(Program.properties), 'inputs', 'version'],
  statement: Object.keys(StatementSchema.properties),
  input: ['name', 'ref', 'path', 'value', 'type'],
  operand: ['ref', 'path', 'value'],
  output: ['name', 'assign', 'type'],
};

const WAS_HIDDEN = 'The server hid a secret in this value. Put the real value back, and remove "hidden".';

/** Programs that are written by other programs have every key, and leave the unused ones empty. */
function isEmpty(value: unknown): boolean {
  return !value || (Array.isArray(value) && value.length === 0);
}

/** Checks what a JSON Schema cannot say, or cannot say in helpful words. */
export function checkShape(program: Program, problems: Problems): void {
  let statements = 0;
  const malformed = (path: JsonPath, what: string, fix: string): void =>
    problems.report(ProgramCode.Malformed, [path], `${formatPath(path)} ${what}`, fix);

  // An ignored "when" or "timout" would have the program do something else than it says.
  const checkKeys = (object: object, known: string[], path: JsonPath, offered = known): void => {
    for (const key of Object.keys(object)) {
      if (known.includes(key) || isRemark(key) || problems.full) continue;
      const message = `${formatPath(path) || 'the program'} has the unknown key ${JSON.stringify(key)}`;
      const fix =
        key === 'hidden'
          ? WAS_HIDDEN
          : (suggest(key, offered) ?? `The keys are ${offered.join(', ')}, and desc for a remark.`);
      problems.report(ProgramCode.UnknownKey, [[...path, key]], message, fix);
    }
  };

  const checkForm = (statement: Statement, path: JsonPath): void => {
    const { needs, allows } = FORMS[statement.type];
    const kind = aType(statement.type);
    const own: string[] = ['type', 'name', ...needs.flat(), ...allows];
    checkKeys(statement, KEYS.statement, path, [...new Set(own)]);
    for (const choices of needs) {
      const given = choices.filter((key) => statement[key] !== undefined);
      const names = choices.map((key) => `"${key}"`);
      if (given.length === 0) malformed(path, `is ${kind} with no ${names.join(' or ')}`, 'Add it.');
      if (given.length > 1) malformed(path, `has both ${names.join(' and ')}`, 'Give one of the two.');
    }
    for (const [key, value] of Object.entries(statement)) {
      if (own.includes(key) || !KEYS.statement.includes(key)) continue;
      if (isEmpty(value) && ['inputs', 'outputs', 'parallel'].includes(key)) continue;
      const takers = Object.entries(FORMS).filter(([, form]) =>
        [...form.needs.flat(), ...form.allows].some((taken) => taken === key),
      );
      const fix = `Remove it. It belongs to the type ${takers.map(([type]) => type).join(' or ')}.`;
      malformed(path, `is ${kind} with "${key}"`, fix);
    }
  };

  const checkStatement = (statement: Statement, path: JsonPath, depth: number): void => {
    checkForm(statement, path);
    for (const { at } of operandsOf(statement)) {
      const [key, index] = at as [keyof Statement, number?];
      if (index === undefined) checkKeys(statement[key] as object, KEYS.operand, [...path, ...at]);
      else checkKeys(statement.inputs![index], KEYS.input, [...path, ...at]);
    }
    statement.outputs?.forEach((output, index) =>
      checkKeys(output, KEYS.output, [...path, 'outputs', index]),
    );
    const bodies = bodiesOf(statement);
    if (statement.undo && path.includes('undo')) {
      malformed(path, 'has an "undo", but is part of one', 'Remove it: an undo is never undone.');
    } else if (bodies.length > 0 && depth === LIMITS.blockDepth) {
      const message = `blocks nest deeper than the limit of ${LIMITS.blockDepth}`;
      problems.report(ProgramCode.OverLimit, [path], message, 'Flatten some of them.');
    } else for (const body of bodies) checkBody(body.statements, [...path, body.name], depth + 1);
  };

  const checkBody = (body: Statement[], path: JsonPath, depth: number): void => {
    statements += body.length;
    if (statements > LIMITS.steps) return;
    body.forEach((statement, index) => checkStatement(statement, [...path, index], depth));
  };

  checkKeys(program, KEYS.program, []);
  checkBody(program.body, ['body'], 0);
  if (statements > LIMITS.steps) {
    const message = `the program has more than the limit of ${LIMITS.steps} steps and blocks`;
    problems.report(ProgramCode.OverLimit, [], message, 'Split it into several programs.');
  }
}
