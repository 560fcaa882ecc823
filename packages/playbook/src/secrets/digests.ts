import { createHash } from 'node:crypto';
import { toText, type Dict, type Value } from '../template/value.js';
import type { Span } from './masks.js';

const ALGORITHMS = ['md5', 'sha1', 'sha224', 'sha256', 'sha384', 'sha512'];
const HEX = /[\da-f]{32,128}/gi;
const BASE64 = /(?<![a-z\d+/])[a-z\d+/]{22,86}=/gi;
/** In the name of a field, of an argument or of a program. */
const NAMES_DIGEST = /checksum|digest|dgst|hashlib|(?<![a-z])(md5|sha\d|shasum|b2sum|cksum)/i;
/** As `sha256sum` and `openssl dgst` print one. */
const PRINTED = /^\\?[\da-f]{32,128} [ *]\S|\) ?= [\da-f]{32,128}\r?$/m;

/** Digests of secrets, with which anyone could try guesses. */
export class Digests {
  private readonly known = new Set<string>();
  /** Most runs never show anything that looks like a digest. */
  private readonly unhashed: string[] = [];

  get isEmpty(): boolean {
    return this.known.size + this.unhashed.length === 0;
  }

  add(hex: string): void {
    this.known.add(hex.toLowerCase());
  }

  addAll({ known }: Digests): void {
    for (const hex of known) this.add(hex);
  }

  addThoseOf(secret: string): void {
    this.unhashed.push(secret, `${secret}\n`);
  }

  *spansIn(text: string): Generator<Span> {
    if (this.isEmpty) return;
    for (const { 0: hex, index } of text.matchAll(HEX))
      if (this.has(hex.toLowerCase())) yield [index, index + hex.length];
    for (const { 0: encoded, index } of text.matchAll(BASE64))
      if (this.has(Buffer.from(encoded, 'base64').toString('hex'))) yield [index, index + encoded.length];
  }

  private has(hex: string): boolean {
    for (const secret of this.unhashed.splice(0))
      for (const algorithm of ALGORITHMS) this.add(createHash(algorithm).update(secret).digest('hex'));
    return this.known.has(hex);
  }
}

function digestsIn(value: Value, isExpected: boolean): string[] {
  if (typeof value === 'string') return isExpected || PRINTED.test(value) ? (value.match(HEX) ?? []) : [];
  if (Array.isArray(value)) return value.flatMap((item) => digestsIn(item, isExpected));
  if (!(value instanceof Map)) return [];
  return [...value].flatMap(([key, item]) => digestsIn(item, isExpected || NAMES_DIGEST.test(String(key))));
}

/** The digests of files or text in a host's answer. Other hexadecimal numbers, such as a commit's, are none. */
export function digestsInAnswer(result: Dict, args: Dict): string[] {
  return digestsIn(result, NAMES_DIGEST.test(toText(args)));
}
