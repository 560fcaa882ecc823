import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FieldReader } from '../src/connection/field-reader.js';
import { jobScript } from '../src/connection/job.js';
import { Secrets } from '../src/secrets/secrets.js';
import { splitWords } from '../src/words.js';
import { toJson } from '../src/template/json.js';
import { fromJson, literalOrText } from '../src/template/python-literal.js';
import { shellQuote } from '../src/template/python-text.js';
import { toText } from '../src/template/value.js';

const awkward = fc.string({ unit: fc.constantFrom(...'\'"\\`$(){}[];&|<>*?!#~ \n\t=-é中😀') });
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(
      awkward,
      fc.string({ unit: 'binary' }),
      fc.bigInt(),
      fc.double({ noNaN: true, noDefaultInfinity: true }),
      fc.boolean(),
      fc.constant(null),
    ),
    fc.array(tie('value'), { maxLength: 4 }),
    fc.array(fc.tuple(awkward, tie('value')), { maxLength: 4 }).map((entries) => new Map(entries)),
  ),
}));

describe('text on its way to a host and back', () => {
  it('reaches a program as the same arguments, and never as code', () => {
    // A leading ~ is expanded on purpose.
    const argv = fc.sample(awkward, 1000).filter((word) => !word.startsWith('~'));
    const script = `_f_find() { :; }; _f_runnable() { :; }; _f_exec() { printf '%s\\0' "$@"; }\n${jobScript({ invocation: { argv } })}`;
    expect(execFileSync('/bin/sh', { input: script, encoding: 'utf8' }).split('\0').slice(0, -1)).toEqual(
      argv,
    );
  });

  it('is split into the words that were quoted', () => {
    fc.assert(
      fc.property(
        fc.array(awkward),
        (words) => void expect(splitWords(words.map(shellQuote).join(' '))).toEqual(words),
      ),
    );
  });

  it('is cut into the same fields wherever the stream breaks', () => {
    const text = fc.string({ unit: fc.constantFrom('<', 'mar', 'k', 'x') });
    const property = fc.property(fc.array(text), fc.integer({ min: 1, max: 9 }), (fields, size) => {
      const read = [];
      const reader = new FieldReader('<mark>', ({ bytes }) => read.push(bytes.toString()));
      const stream = Buffer.from(fields.map((field) => `${field}<mark>`).join(''));
      for (let at = 0; at < stream.length; at += size) reader.write(stream.subarray(at, at + size));
      expect(read).toEqual(fields);
    });
    fc.assert(property);
  });

  it('gives a value back, from JSON and from how Python prints it', () => {
    const property = fc.property(value, (item) => {
      expect(fromJson(toJson(item, { asciiOnly: true, indent: 2 }))).toEqual(item);
      expect(literalOrText(toText([item]))).toEqual([item]);
    });
    fc.assert(property, { numRuns: 500 });
  });

  it('stays text when it only starts like a list, as a progress bar does', () => {
    const bar = `[${'#'.repeat(80)}] 100%\n! done`;
    expect(literalOrText(bar)).toBe(bar);
  });

  it('loses a password however often it was quoted', () => {
    const quotings = [shellQuote, (text) => toJson(text), (text) => toText([text])];
    const property = fc.property(
      awkward,
      fc.array(fc.constantFrom(...quotings), { maxLength: 2 }),
      (middle, steps) => {
        const password = `head${middle.replace(/[\n\t]/g, '')}tail`;
        const secrets = new Secrets();
        secrets.add(password);
        expect(secrets.hide(steps.reduce((text, quote) => quote(text), password))).not.toMatch(/head|tail/);
      },
    );
    fc.assert(property);
  });
});
