import type { SourceLocation } from '@factotum/graph';
import {
  isAlias,
  isMap,
  isScalar,
  isSeq,
  parseDocument,
  type ParsedNode,
  type Scalar as YamlScalar,
  type YAMLError,
  type YAMLMap,
} from 'yaml';
import { Code } from '../codes.js';
import { MAX_NESTING, MAX_YAML_VALUES } from '../limits.js';
import { captured, TemplateError, type Scalar, type Time } from '../template/value.js';
import { resolveDate, resolveScalar } from '../template/yaml-scalar.js';
import type { SourceFile } from './source-file.js';

interface Placed {
  file: SourceFile;
  start: number;
  end: number;
}
export interface ScalarNode extends Placed {
  kind: 'scalar';
  value: Scalar;
  /** Set if it is a date, which `value` has as text. */
  date?: Time;
  /** As written, but for quotes: `0123` and `yes` keep their spelling. */
  text: string;
  /** Tagged `!unsafe`, so never a template. */
  verbatim: boolean;
  /** Tagged `!vault`. The text is still encrypted. */
  encrypted?: boolean;
}
export interface ListNode extends Placed {
  kind: 'list';
  items: YamlNode[];
}
export interface MappingNode extends Placed {
  kind: 'mapping';
  entries: Map<string, Entry>;
}
export interface Entry {
  key: ScalarNode;
  value: YamlNode;
}
export type YamlNode = ScalarNode | ListNode | MappingNode;

export function locate({ file, start, end }: Placed): SourceLocation {
  return file.locate(start, end);
}

export function isNull(node: YamlNode): boolean {
  return node.kind === 'scalar' && node.value === null;
}

const QUOTE_IT = 'Put the value in quotes.';
const VAULT_TAG = /^!vault(-encrypted)?$/;
const COLLECTION_TAG = /^(!unsafe|tag:yaml\.org,2002:(map|seq))$/;

/** Hears what is wrong with a file. */
interface Reporter {
  warnings: Set<string>;
  report(code: string, message: string, location: SourceLocation, fix: string): undefined;
}

class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly at: Placed,
    readonly fix: string,
  ) {
    super(message);
  }
}

/**
 * A file's YAML with aliases and merge keys resolved, and the place of every value. Of repeated keys the last
 * counts, with a warning, unless `refusesRepeats` says otherwise of this file.
 */
export function parseYaml(
  file: SourceFile,
  sources: Reporter,
  { refusesRepeats }: { refusesRepeats?: (root: YamlNode) => boolean } = {},
): YamlNode | undefined {
  // The library's own check for repeated keys takes quadratic time.
  const document = parseDocument(file.text, { schema: 'failsafe', prettyErrors: false, uniqueKeys: false });
  try {
    // Later errors mostly follow from the first.
    if (document.errors.length > 0) throw syntaxRefusal(document.errors[0], file);
    const builder = new TreeBuilder(file, isJson(file.text));
    const root = builder.build(document.contents, 0, 0, false);
    for (const { key, earlier } of builder.repeats) {
      const message = `this key is already set on line ${locate(earlier).line}`;
      if (refusesRepeats?.(root))
        throw new Refusal(
          Code.BadYaml,
          message,
          key,
          'Remove one of the two, or start a new item with "- ".',
        );
      sources.warnings.add(`${file.path}:${locate(key).line}: ${message}. The last value is used.`);
    }
    return root;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return sources.report(error.code, error.message, locate(error.at), error.fix);
  }
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

function syntaxRefusal({ code, message, pos: [start, end] }: YAMLError, file: SourceFile): Refusal {
  const at = { file, start, end };
  if (code === 'RESOURCE_EXHAUSTION') return tooDeep(at);
  if (code === 'MULTIPLE_DOCS') {
    return new Refusal(Code.BadYaml, 'the file holds more than one YAML document', at, 'Remove this "---".');
  }
  const oddSpace = file.text.search(/(?<=^ {0,200}|[:-])[\u00a0\u3000]/m);
  if (oddSpace >= 0) {
    const place = { file, start: oddSpace, end: oddSpace + 1 };
    return new Refusal(
      Code.BadYaml,
      'this is a no-break or wide space, which YAML takes for a letter',
      place,
      'Type a plain space instead.',
    );
  }
  // The library's messages may quote the text that they stumbled on.
  const reason = file.mayHoldPasswords ? code.toLowerCase().replaceAll('_', ' ') : message;
  const fix =
    'Indent with spaces, close every quote and bracket, and quote a value that holds ": " or starts with a symbol.';
  return new Refusal(Code.BadYaml, `this is not valid YAML: ${reason}`, at, fix);
}

function tooDeep(at: Placed): Refusal {
  return new Refusal(Code.OverLimit, `values are nested more than ${MAX_NESTING} deep`, at, 'Flatten them.');
}

/** JSON has no tags, so Ansible writes `!vault` and `!unsafe` text as a mapping, as in `ansible-inventory --list`. */
function taggedTextOf({ entries }: MappingNode): ScalarNode | undefined {
  const encrypted = entries.get('__ansible_vault')?.value;
  if (encrypted?.kind === 'scalar') return { ...encrypted, encrypted: true };
  const unsafe = entries.get('__ansible_unsafe')?.value;
  return unsafe?.kind === 'scalar' ? { ...unsafe, verbatim: true } : undefined;
}

class TreeBuilder {
  readonly repeats: { key: ScalarNode; earlier: ScalarNode }[] = [];
  private readonly anchors = new Map<string, { node: YamlNode; size: number; height: number }>();
  private size = 0;
  private deepest = 0;

  constructor(
    private readonly file: SourceFile,
    private readonly isJson: boolean,
  ) {}

  build(parsed: ParsedNode | null, offset: number, depth: number, verbatim: boolean): YamlNode {
    const at = { file: this.file, start: parsed?.range[0] ?? offset, end: parsed?.range[1] ?? offset };
    if (parsed === null) return { ...at, kind: 'scalar', value: null, text: '', verbatim };
    if (isAlias(parsed)) {
      const anchor = this.anchors.get(parsed.source);
      if (!anchor) throw new Refusal(Code.BadYaml, 'this alias has no anchor before it', at, QUOTE_IT);
      this.count(anchor.size, depth + anchor.height, at);
      return anchor.node;
    }
    const [sizeBefore, deepestBefore] = [this.size, this.deepest];
    this.deepest = 0;
    this.count(1, depth, at);
    if (parsed.tag === '!unsafe') verbatim = true;
    if (!isScalar(parsed) && parsed.tag && !COLLECTION_TAG.test(parsed.tag))
      throw new Refusal(Code.BadYaml, 'this YAML tag is not supported', at, QUOTE_IT);
    let node: YamlNode;
    if (isMap(parsed)) node = { ...at, kind: 'mapping', entries: this.entries(parsed, depth + 1, verbatim) };
    else if (isSeq(parsed)) {
      const items = parsed.items.map((item) => this.build(item, at.start, depth + 1, verbatim));
      node = { ...at, kind: 'list', items };
    } else node = this.scalar(parsed, at, verbatim);
    if (this.isJson && node.kind === 'mapping') node = taggedTextOf(node) ?? node;
    if (parsed.anchor) {
      this.anchors.set(parsed.anchor, { node, size: this.size - sizeBefore, height: this.deepest - depth });
    }
    this.deepest = Math.max(this.deepest, deepestBefore);
    return node;
  }

  private scalar({ source: text, type, tag }: YamlScalar.Parsed, at: Placed, verbatim: boolean): ScalarNode {
    const node = { ...at, kind: 'scalar', text, verbatim } as const;
    if (VAULT_TAG.test(tag ?? '')) return { ...node, value: text, encrypted: true };
    const isPlain = type === 'PLAIN';
    // Ansible tries JSON first, in which `1e-7` is a number. In YAML 1.1 it is text.
    if (isPlain && this.isJson && /^-?[\d.]+e/i.test(text)) return { ...node, value: Number(text) };
    const read = captured(() => ({
      value: resolveScalar(text, isPlain, tag),
      date: resolveDate(text, isPlain, tag),
    }));
    if (read instanceof TemplateError) throw new Refusal(Code.BadYaml, read.message, at, QUOTE_IT);
    return { ...node, ...read };
  }

  private count(values: number, depth: number, at: Placed): void {
    if (depth > MAX_NESTING) throw tooDeep(at);
    this.deepest = Math.max(this.deepest, depth);
    this.size += values;
    if (this.size > MAX_YAML_VALUES) {
      const message = `the file holds more than ${MAX_YAML_VALUES.toLocaleString('en')} values, counting aliases`;
      throw new Refusal(Code.OverLimit, message, at, 'Split it, or use fewer aliases.');
    }
  }

  private entries(parsed: YAMLMap.Parsed, depth: number, verbatim: boolean): Map<string, Entry> {
    const merged: [string, Entry][] = [];
    const own = new Map<string, Entry>();
    for (const pair of parsed.items) {
      const key = this.build(pair.key, parsed.range[0], depth, verbatim);
      if (key.kind !== 'scalar') {
        throw new Refusal(Code.BadYaml, 'a key must be text', key, 'Quote a value that starts with "{{".');
      }
      const value = this.build(pair.value, key.end, depth, verbatim);
      if (key.text === '<<') {
        for (const base of value.kind === 'list' ? value.items.toReversed() : [value]) {
          if (base.kind !== 'mapping') {
            throw new Refusal(
              Code.BadYaml,
              '"<<" can only merge mappings',
              key,
              'Give it the alias of a mapping.',
            );
          }
          for (const entry of base.entries) merged.push(entry);
        }
      } else {
        const earlier = own.get(key.text);
        if (earlier) this.repeats.push({ key, earlier: earlier.key });
        own.set(key.text, { key, value });
      }
    }
    return merged.length > 0 ? new Map([...merged, ...own]) : own;
  }
}
