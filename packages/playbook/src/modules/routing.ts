import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';

/** What a collection's `runtime.yml` says of one of its plugins. */
export interface Routing {
  redirect?: string;
  tombstone?: { warning_text?: string };
  action_plugin?: string;
}

type Kind = 'modules' | 'action' | 'module_utils' | 'filter' | 'test';
type Table = Partial<Record<Kind, Record<string, Routing | null>>>;

/** A plugin's entry, in the layout that nearly all collections have. */
const ENTRY = /^ {4}([\w.-]+):\n(?: {5}.*\n)*/gm;

/** The redirects of one collection. */
export class RoutingFile {
  private readonly text: string;
  private readonly byName = new Map<string, Table | undefined>();

  constructor(path: string) {
    this.text = existsSync(path) ? readFileSync(path, 'utf8') : '';
  }

  of(kind: Kind, name: string): Routing {
    if (!this.byName.has(name)) this.byName.set(name, this.tableFor(name));
    return this.byName.get(name)?.[kind]?.[name] ?? {};
  }

  /** Parsing all of Ansible's own file would take longer than a short run, so other plugins' entries are cut first. */
  private tableFor(name: string): Table | undefined {
    if (!this.text.includes(name)) return undefined;
    const isKept = (entry: string, key: string): boolean => key === name || entry.includes('&');
    const text = /^ {2}modules:/m.test(this.text)
      ? this.text.replace(ENTRY, (entry, key: string) => (isKept(entry, key) ? entry : ''))
      : this.text;
    const options = { uniqueKeys: false, merge: true, maxAliasCount: -1, logLevel: 'silent' } as const;
    return (parse(text, options) as { plugin_routing?: Table } | null)?.plugin_routing;
  }
}
