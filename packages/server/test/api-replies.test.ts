import { describe, expect, it } from 'vitest';
import { readReply } from '../src/functions/api-calls.js';

const api = { kind: 'api', name: 'Api', url: 'http://127.0.0.1/', inputs: [], outputs: [{ name: 'return' }] };
const read = (body, type) => readReply(api, ['return'], { body, type });

describe("an API's reply", () => {
  it('keeps the digits of an integer that a number would round', () => {
    const body =
      '{"id":9007199254740993,"safe":9007199254740991,"ratio":0.1234567890123456,"text":"a 9007199254740993"}';
    expect(read(Buffer.from(body), 'application/json').outputs.return).toEqual({
      id: '9007199254740993',
      safe: 9007199254740991,
      ratio: 0.1234567890123456,
      text: 'a 9007199254740993',
    });
  });

  it('is read in the charset that it names, and is refused if it is not in that', () => {
    const latin = Buffer.from('café', 'latin1');
    expect(read(latin, 'text/plain; charset=ISO-8859-1').outputs.return).toBe('café');
    expect(read(Buffer.from([0x80]), 'text/plain; charset="windows-1252"').outputs.return).toBe('€');
    expect(read(Buffer.from('"é"', 'utf16le'), 'application/json;charset=UTF-16LE').outputs.return).toBe('é');
    const bigEndian = Buffer.from('\ufeffcafé', 'utf16le').swap16();
    expect(read(bigEndian, 'text/plain; charset=UTF-16').outputs.return).toBe('café');
    expect(read(latin, 'text/plain').error).toContain('the reply cannot be read as utf-8 text');
  });
});
