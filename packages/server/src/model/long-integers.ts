// A double cannot hold every 64-bit id, so JSON's long integers are read as text unless they are declared numbers.
import { visit } from 'jsonc-parser';
import type { Parameter } from './declaration.js';
import type { Variable } from './program.js';
import { isChecked, LONG_INTEGER } from './values.js';

/** The digits that JSON gives for an integer, with zeros in place of an exponent. */
function inFull(integer: number): string {
  return integer.toLocaleString('en', { useGrouping: false });
}

/** Whether a number would give other digits back. Even one that it holds exactly may, such as 2⁶⁰. */
function isRounded(digits: string): boolean {
  return inFull(Number(digits)) !== digits;
}

/** The value of `text`, with each integer that is too long for a number, such as a 64-bit id, as the text of its digits. */
export function withWholeDigits(
  text: string,
  value: unknown,
  isTooLong: typeof isRounded = isRounded,
): unknown {
  if (!/(?<![\d."])\d{16}/.test(text)) return value;
  let quoted = '';
  let position = 0;
  visit(text, {
    onLiteralValue(_literal, offset, length) {
      const written = text.slice(offset, offset + length);
      if (!LONG_INTEGER.test(written) || !isTooLong(written)) return;
      quoted += `${text.slice(position, offset)}"${written}"`;
      position = offset + length;
    },
  });
  return JSON.parse(quoted + text.slice(position));
}

/** Gives each long integer the form that its parameter, or else its own `type`, asks for: a double, or its digits. */
export function asDeclared(given: Variable[], parameters: Parameter[]): Variable[] {
  const types = new Map(parameters.flatMap(({ name, type }) => (isChecked(type) ? [[name, type]] : [])));
  return given.map((variable) => {
    const { name, value } = variable;
    const type = types.get(name) ?? variable.type;
    if (type === 'number' && typeof value === 'string' && LONG_INTEGER.test(value) && isRounded(value))
      return { ...variable, value: Number(value) };
    if (type === 'string' && Number.isInteger(value) && !Number.isSafeInteger(value))
      return { ...variable, value: inFull(value as number) };
    return variable;
  });
}
