import { readFileSync } from 'node:fs';
import { basename, normalize } from 'node:path';
import { nearestName, type Diagnostic, type SourceLocation } from '@factotum/graph';
import { parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
import { Code, OUTPUT_EXTENSION } from '../model/index.js';

/** A string from the config file or the command line. Only the former has a location. */
export type Setting = { value: string; location?: SourceLocation };

export type GraphConfig = Partial<Record<'include' | 'exclude' | 'libraries', Setting[]>> &
  Partial<Record<'out' | 'tsconfig' | 'runtime' | 'importExtension' | 'loading', Setting>>;

export interface ConfigFile {
  /** The settings at the top, which each graph starts from. */
  shared: GraphConfig;
  graphs?: [name: string, graph: GraphConfig][];
  library?: boolean;
  allowCopies?: boolean;
  diagnostics: Diagnostic[];
}

type Rule = { list?: boolean; valid: RegExp; expected: string };

/** What each setting of a graph takes. `factotum.schema.json` tells editors the same. */
export const GRAPH_SETTINGS: Record<keyof GraphConfig, Rule> = {
  include: { list: true, valid: /./, expected: 'a list of folders, files or globs, such as ["src"]' },
  exclude: { list: true, valid: /^[^!]/, expected: 'a list of folders, files or globs, such as ["src/old"]' },
  libraries: { list: true, valid: /^[^./]/, expected: 'a list of package names' },
  out: { valid: OUTPUT_EXTENSION, expected: 'the path of a .ts, .mts, .cts, .js, .mjs or .ets file' },
  tsconfig: { valid: /./, expected: 'the path of a tsconfig file' },
  runtime: { valid: /^[^./]/, expected: 'the package name or alias by which tasks import the runtime' },
  importExtension: { valid: /^(js|ts|none)$/, expected: '"js", "ts" or "none"' },
  loading: { valid: /^(static|streamed)$/, expected: '"static" or "streamed"' },
};
const SWITCHES = ['library', 'allowCopies'] as const;
export const TOP_SETTINGS: string[] = ['$schema', 'graphs', ...SWITCHES];

/** Reads JSON with comments, and reports each mistake at its place. */
export function readConfigFile(path: string): ConfigFile {
  try {
    return new ConfigReader(basename(path), new TextDecoder().decode(readFileSync(path))).read();
  } catch (error) {
    const message = `${basename(path)} cannot be read: ${(error as Error).message}`;
    const fix = 'Make it a readable JSON file.';
    return { shared: {}, diagnostics: [{ code: Code.BadConfig, message, places: [], fix }] };
  }
}

class ConfigReader {
  private readonly diagnostics: Diagnostic[] = [];

  constructor(
    private readonly file: string,
    private readonly text: string,
  ) {}

  read(): ConfigFile {
    const config: ConfigFile = { shared: {}, diagnostics: this.diagnostics };
    const errors: ParseError[] = [];
    const top = parseTree(this.text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    if (errors.length > 0) {
      const problem = printParseErrorCode(errors[0].error).replace(/\B[A-Z]/g, ' $&');
      const fix =
        'Save it as JSON in UTF-8, with straight double quotes. Comments and trailing commas are fine.';
      this.report(errors[0], `${this.file} is not valid JSON: ${problem.toLowerCase()}`, fix);
      return config;
    }
    const members = top ? this.members(top, 'the config') : new Map<string, Node>();
    config.shared = this.readGraph(members, TOP_SETTINGS);
    for (const key of SWITCHES) {
      const node = members.get(key);
      if (node?.type === 'boolean') config[key] = node.value as boolean;
      else if (node) this.report(node, `"${key}" has the wrong kind of value`, 'Give true or false.');
    }
    const graphs = members.get('graphs');
    if (graphs) config.graphs = this.readGraphs(graphs);
    const unshareable = members.get('out') ?? members.get('library');
    const fix = 'Remove it, or remove "graphs".';
    if (graphs && unshareable)
      this.report(unshareable, 'this setting cannot be shared by several graphs', fix);
    return config;
  }

  private readGraphs(node: Node): [string, GraphConfig][] {
    if (node.children?.length === 0)
      this.report(node, '"graphs" is empty', 'Add a graph, or remove "graphs".');
    const outputs = new Set<string>();
    return Array.from(this.members(node, '"graphs"'), ([name, value]) => {
      const members = this.members(value, `the graph "${name}"`);
      const graph = this.readGraph(members, []);
      const out = graph.out && normalize(graph.out.value);
      if (!members.has('out') || (out && outputs.has(out))) {
        const fix = `Give it one, such as "out": "src/${name}/_generated/generate_factotum_graph.ts".`;
        this.report(members.get('out') ?? value, `the graph "${name}" has no output of its own`, fix);
      }
      if (out) outputs.add(out);
      return [name, graph];
    });
  }

  private readGraph(members: Map<string, Node>, otherKeys: string[]): GraphConfig {
    const graph: Record<string, Setting | Setting[]> = {};
    for (const [key, node] of members) {
      if (otherKeys.includes(key)) continue;
      if (!Object.hasOwn(GRAPH_SETTINGS, key)) {
        const known = [...Object.keys(GRAPH_SETTINGS), ...otherKeys];
        const nearest = nearestName(key, known);
        const fix = nearest ? `Did you mean "${nearest}"?` : `The settings are: ${known.join(', ')}.`;
        this.report(node.parent!.children![0], `"${key}" is not a setting here`, fix);
        continue;
      }
      const { list, valid, expected } = GRAPH_SETTINGS[key as keyof GraphConfig];
      const isList = node.type === 'array';
      const items = isList ? node.children! : [node];
      const wrong =
        isList !== Boolean(list) || (key === 'include' && items.length === 0)
          ? node
          : items.find((item) => item.type !== 'string' || !valid.test(item.value as string));
      if (wrong) this.report(wrong, `"${key}" has the wrong kind of value`, `Give ${expected}.`);
      else {
        const settings = items.map((item) => ({ value: item.value as string, location: this.locate(item) }));
        graph[key] = list ? settings : settings[0];
      }
    }
    return graph;
  }

  private members(node: Node, subject: string): Map<string, Node> {
    const members = new Map<string, Node>();
    if (node.type !== 'object') {
      this.report(node, `${subject} must be an object`, 'Write it as { "name": value }.');
      return members;
    }
    for (const property of node.children!) {
      const [key, value] = property.children!;
      const name = key.value as string;
      if (members.has(name)) this.report(key, `"${name}" is given twice`, 'Keep one of them.');
      members.set(name, value);
    }
    return members;
  }

  private locate({ offset, length }: { offset: number; length: number }): SourceLocation {
    const lines = this.text.slice(0, offset).split(/\r\n?|\n/);
    const onThisLine = this.text.slice(offset, offset + length).split(/[\r\n]/)[0];
    const column = lines.at(-1)!.length + 1;
    return { file: this.file, line: lines.length, column, length: onThisLine.length || 1 };
  }

  private report(span: { offset: number; length: number }, message: string, fix: string): void {
    this.diagnostics.push({ code: Code.BadConfig, message, places: [this.locate(span)], fix });
  }
}
