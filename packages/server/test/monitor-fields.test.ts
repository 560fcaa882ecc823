import { describe, expect, it } from 'vitest';
import { readField, readWait } from '../src/monitor/page/read-field.js';

describe("the monitor's form", () => {
  it.each([
    ['string', ' 007 ', ' 007 '],
    ['number', ' -1.5e3 ', -1500],
    ['number', '.5', 0.5],
    ['number', '１２', 12],
    ['boolean', 'false', false],
    ['array', '[1, "a"]', [1, 'a']],
    ['object', '{"a": null}', { a: null }],
    ['any', '"5"', '5'],
    ['any', 'null', null],
  ])('reads the %s %s', (type, text, value) => {
    expect(readField(text, type)).toEqual({ value });
  });

  it.each([
    ['string', '', 'Fill this in'],
    ['boolean', '', 'true or false'],
    ['number', ' ', 'a number'],
    ['number', '1,250', 'no commas'],
    ['number', '0x10', 'a number'],
    ['number', '10²', 'a number'],
    ['number', '1e999', 'last digits'],
    ['number', '9007199254740993', 'last digits'],
    ['array', '[9007199254740993]', 'last digits'],
    ['array', '{}', 'an array'],
    ['object', '[]', 'an object'],
    ['object', 'null', 'an object'],
    ['any', 'hello', '"quotes"'],
  ])('refuses the %s %j', (type, text, advice) => {
    expect(readField(text, type).problem).toContain(advice);
  });

  it('takes a wait that is blank or a whole number', () => {
    expect([' ', '250'].map(readWait)).toEqual([{ value: undefined }, { value: 250 }]);
    for (const text of ['0', '1.5', '2s']) expect(readWait(text).problem).toBeDefined();
  });
});
