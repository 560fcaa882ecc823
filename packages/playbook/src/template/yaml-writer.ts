import { compare } from './operators.js';
import {
  fail,
  isCollection,
  Time,
  toText,
  unlessBroken,
  type Dict,
  type Scalar,
  type Value,
} from './value.js';
import { resolvePlainScalar, UNSUPPORTED_SCALAR } from './yaml-scalar.js';

export interface YamlStyle {
  indent?: number;
  width?: number;
  sortKeys?: boolean;
  /** Whether lists and mappings are written in brackets: all, none, or those that hold no others. */
  flow?: boolean | 'innermost';
  explicitStart?: boolean;
}

/**
 * YAML as Ansible writes it, to the byte: its quotes, its folded lines and its unindented lists. Another writer's
 * output would mean the same, but would change every generated file, and restart what depends on it.
 */
export function toYaml(value: Value, style: YamlStyle = {}): string {
  return new YamlWriter(style).document(value);
}

const UNPRINTABLE = /[^\n\x20-\x7e\xa0-\u2027\u202a-\ud7ff\ue000-\ufefe\uff00-\ufffd]/u;
const NEVER_PLAIN = /^(---|\.\.\.|[#,[\]{}&*!|>'"%@` ]|[-?:]( |$)|(<<|=|\d{4}-\d\d-\d\d)$)|:( |$)| #| $|\n/;
const NOT_PLAIN_IN_BRACKETS = /[,?[\]{}:]/;
const ESCAPES: Record<string, string> = {
  ...{
    '\0': '0',
    '\x07': 'a',
    '\b': 'b',
    '\t': 't',
    '\n': 'n',
    '\v': 'v',
    '\f': 'f',
    '\r': 'r',
    '\x1b': 'e',
  },
  ...{ '"': '"', '\\': '\\', '\x85': 'N', '\u2028': 'L', '\u2029': 'P' },
};
const MAX_KEY_BYTES = 128;

function escaped(char: string): string {
  if (char in ESCAPES) return `\\${ESCAPES[char]}`;
  if (!UNPRINTABLE.test(char)) return char;
  const hex = char.codePointAt(0)!.toString(16).toUpperCase();
  const [letter, length] = hex.length <= 2 ? ['x', 2] : hex.length <= 4 ? ['u', 4] : ['U', 8];
  return `\\${letter}${hex.padStart(length, '0')}`;
}

function quoteFor(text: string, inBrackets: boolean): string {
  if (UNPRINTABLE.test(text) || / \n|\n /.test(text)) return '"';
  const readsAsOther = resolvePlainScalar(text) !== text || UNSUPPORTED_SCALAR.test(text);
  return readsAsOther || NEVER_PLAIN.test(text) || (inBrackets && NOT_PLAIN_IN_BRACKETS.test(text))
    ? "'"
    : '';
}

function spelling(value: Exclude<Scalar, string>): string {
  return typeof value === 'number'
    ? toText(value)
        .replace(/inf|nan/, '.$&')
        .replace(/^(-?\d+)e/, '$1.0e')
    : String(value);
}

class YamlWriter {
  private text = '';
  private column = 0;
  /** Whether the line holds only indentation and dashes so far. */
  private inMargin = true;
  private needsSpace = false;
  /** Lists and mappings that occur twice, with their names. */
  private readonly anchors = new Map<Value, string>();
  private readonly written = new Set<Value>();
  private readonly step: number;
  private readonly width: number;

  constructor(private readonly style: YamlStyle) {
    const { indent = 2, width = 80 } = style;
    this.step = indent > 1 && indent < 10 ? indent : 2;
    this.width = width < 0 ? Infinity : width > this.step * 2 ? width : 80;
  }

  document(value: Value): string {
    this.findRepeats(value, new Set());
    if (this.style.explicitStart) this.word('---');
    this.node(value, undefined, false);
    return `${this.text}\n`;
  }

  private findRepeats(value: Value, seen: Set<Value>): void {
    if (!isCollection(value) || this.anchors.has(value)) return;
    if (seen.has(value))
      return void this.anchors.set(value, `id${String(this.anchors.size + 1).padStart(3, '0')}`);
    seen.add(value);
    for (const item of Array.isArray(value) ? value : this.entries(value).map(([, entry]) => entry))
      this.findRepeats(item, seen);
  }

  private put(text: string): void {
    this.text += text;
    this.column += [...text].length;
  }

  private word(text: string): void {
    this.put(this.needsSpace ? ` ${text}` : text);
    [this.needsSpace, this.inMargin] = [true, false];
  }

  private lineBreak(): void {
    this.text += '\n';
    [this.column, this.inMargin, this.needsSpace] = [0, true, false];
  }

  private moveTo(indent: number): void {
    if (!this.inMargin || this.column > indent || (this.column === indent && this.needsSpace))
      this.lineBreak();
    this.put(' '.repeat(indent - this.column));
    this.needsSpace = false;
  }

  /** `outer` is the indent of what holds the value, if anything does. */
  private node(value: Value, outer: number | undefined, inBrackets: boolean): void {
    const inner = (outer ?? 0) + this.step;
    if (!isCollection(value)) return this.scalar(value, inner, inBrackets);
    const anchor = this.anchors.get(value);
    if (anchor && this.written.has(value)) return this.word(`*${anchor}`);
    const isUnderKey = !this.inMargin;
    if (anchor) this.word(`&${anchor}`);
    this.written.add(value);
    const { flow = false } = this.style;
    const items = [...value.values()];
    if (inBrackets || items.length === 0 || (flow === 'innermost' ? !items.some(isCollection) : flow))
      return this.bracketed(value, inner);
    if (value instanceof Map) {
      const indent = outer === undefined ? 0 : inner;
      for (const entry of this.entries(value)) {
        this.moveTo(indent);
        this.entry(entry, indent, false);
      }
      return;
    }
    // A list under a key stands at the key's own indent.
    const indent = outer === undefined ? 0 : isUnderKey ? outer : inner;
    for (const item of items) {
      this.moveTo(indent);
      this.put('-');
      this.needsSpace = true;
      this.node(item, indent, false);
    }
  }

  private entries(mapping: Dict): [Scalar, Value][] {
    const entries = [...mapping];
    return (
      (this.style.sortKeys !== false && unlessBroken(() => entries.toSorted(([a], [b]) => compare(a, b)))) ||
      entries
    );
  }

  private entry([key, value]: [Scalar, Value], indent: number, inBrackets: boolean): void {
    if (typeof key === 'string' && (key.includes('\n') || Buffer.byteLength(key) > MAX_KEY_BYTES))
      fail(`a YAML key of several lines, or over ${MAX_KEY_BYTES} bytes, is not supported`);
    this.scalar(key, undefined, inBrackets);
    this.put(':');
    this.node(value, indent, inBrackets);
  }

  private bracketed(value: Value[] | Dict, indent: number): void {
    const isList = Array.isArray(value);
    this.word(isList ? '[' : '{');
    this.needsSpace = false;
    (isList ? value : this.entries(value)).forEach((item, index) => {
      if (index > 0) this.put(',');
      if (this.column > this.width) this.moveTo(indent);
      if (isList) this.node(item, indent, true);
      else this.entry(item as [Scalar, Value], indent, true);
    });
    this.put(isList ? ']' : '}');
    this.needsSpace = true;
  }

  /** With no indent, as for a key, it is never folded. */
  private scalar(value: Scalar | Time, indent: number | undefined, inBrackets: boolean): void {
    if (value instanceof Time)
      return this.word(inBrackets && value.text().includes(':') ? `! '${value.text()}'` : value.text());
    if (typeof value !== 'string') return this.word(spelling(value));
    const quote = quoteFor(value, inBrackets);
    const chars = [...value];
    this.word(quote);
    chars.forEach((char, index) => {
      const [before, after] = [chars[index - 1], chars[index + 1]];
      const mayFold = char === ' ' && before && before !== ' ' && after && (after !== ' ' || quote === '"');
      if (mayFold && indent !== undefined && this.column > this.width) {
        this.moveTo(indent);
        if (after === ' ') this.put('\\');
      } else if (char === '\n' && quote === "'") {
        if (before !== '\n') this.lineBreak();
        this.lineBreak();
        if (after !== '\n') this.moveTo(indent!);
      } else this.put(quote === '"' ? escaped(char) : char === quote ? "''" : char);
      this.inMargin = false;
    });
    this.put(quote);
    this.needsSpace = true;
  }
}
