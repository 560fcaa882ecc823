import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { delimiter, join } from 'node:path';
import { literalOrText } from '../template/python-literal.js';
import type { OtherPlugins, PluginKind } from '../template/scope.js';
import { fail, represent, toText, type Dict, type Value } from '../template/value.js';
import type { ModuleCatalog } from './catalog.js';
import { LineProcess } from './line-process.js';
import { PLUGIN_PROGRAM } from './plugin-program.js';

const OF_JINJA = {
  filter: ['pprint', 'striptags', 'urlize', 'xmlattr'],
  test: ['escaped', 'filter', 'test'],
};
/** Earlier versions give templates another meaning. */
const SUITABLE_VERSION = /^(2\.(19|[2-9]\d)|[3-9])\./;

/**
 * The filters and tests of the installed Ansible, of its collections and of `filter_plugins` and `test_plugins`.
 * They are found by their files' text, so that a check runs none of them.
 */
export class PythonPlugins implements OtherPlugins {
  private readonly texts = new Map<string, string[]>();
  private readonly overridden = new Map<string, boolean>();
  private running?: { settings: string; python: LineProcess };

  constructor(private readonly catalog: ModuleCatalog) {}

  overrides(kind: PluginKind | 'lookup', name: string): boolean {
    const folders = this.catalog.pluginFolders[kind];
    const key = [kind, name, folders.length].join();
    if (!this.overridden.has(key)) {
      const short = name.replace(/^ansible\.legacy\./, '');
      this.overridden.set(key, /^\w+$/.test(short) && this.isOwn(kind, short, folders));
    }
    return this.overridden.get(key)!;
  }

  private isOwn(kind: PluginKind | 'lookup', name: string, folders: string[]): boolean {
    if (kind === 'lookup') return folders.some((folder) => existsSync(join(folder, `${name}.py`)));
    const entry = new RegExp(String.raw`['"]${name}['"]\s*:`);
    return this.textsIn(folders).some((text) => entry.test(text.split(`def ${kind}s(`)[1] ?? ''));
  }

  has(kind: PluginKind, name: string): boolean {
    const { installation, pluginFolders } = this.catalog;
    if (!/^\w+(\.\w+)*$/.test(name) || !installation?.python || !SUITABLE_VERSION.test(installation.version))
      return false;
    const short = name.replace(/^ansible\.(builtin|legacy)\./, '');
    if (short.includes('.')) return this.isInCollection(kind, name);
    return (
      OF_JINJA[kind].includes(short) ||
      this.defines(pluginFolders[kind], short) ||
      existsSync(join(installation.folder, 'plugins', kind, `${short}.yml`)) ||
      this.isRedirected(kind, 'ansible.builtin', short)
    );
  }

  call(kind: PluginKind, name: string, positional: Value[], named: Dict): Value {
    if (!this.has(kind, name))
      fail(`the ${kind} "${name}" is written in Python, and needs ansible-core 2.19 or later`);
    const line = this.python().ask(represent([kind, name, positional, named]));
    if (line === undefined) this.stop();
    const reply = literalOrText(line ?? fail(`Python ended while it ran the ${kind} "${name}"`));
    if (!Array.isArray(reply)) return fail(`the result of the ${kind} "${name}" is not supported`);
    return reply[0] ? reply[1] : fail(`the ${kind} "${name}" failed: ${toText(reply[1])}`);
  }

  private isInCollection(kind: PluginKind, name: string): boolean {
    const [collection, short] = [name.split('.', 2).join('.'), name.split('.').at(-1)!];
    const root = this.catalog.collectionFolder(collection);
    if (!root || name === collection) return false;
    return this.defines([join(root, 'plugins', kind)], short) || this.isRedirected(kind, collection, short);
  }

  private isRedirected(kind: PluginKind, collection: string, name: string): boolean {
    const { redirect } = this.catalog.routing(collection).of(kind, name);
    return (
      redirect !== undefined && this.catalog.collectionFolder(redirect.split('.', 2).join('.')) !== undefined
    );
  }

  private defines(folders: string[], name: string): boolean {
    const entry = new RegExp(String.raw`['"]${name}['"]\s*[:\]]|[\s(]${name}=\w|\bdef ${name}\(`);
    return this.textsIn(folders).some((text) => entry.test(text));
  }

  private textsIn(folders: string[]): string[] {
    return folders.flatMap((folder) => {
      if (!this.texts.has(folder)) {
        const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
        const paths = names.filter((name) => name.endsWith('.py')).map((name) => join(folder, name));
        this.texts.set(
          folder,
          paths.filter((path) => existsSync(path)).map((path) => readFileSync(path, 'utf8')),
        );
      }
      return this.texts.get(folder)!;
    });
  }

  /** Starts anew if a role has brought more plugins. */
  private python(): LineProcess {
    const { installation, pluginFolders, collectionPaths } = this.catalog;
    const listed = (folders: string[]): string =>
      // An empty list would be read as the current folder.
      [...folders.filter((path) => existsSync(path)), devNull].join(delimiter);
    const places = {
      ANSIBLE_FILTER_PLUGINS: listed(pluginFolders.filter),
      ANSIBLE_TEST_PLUGINS: listed(pluginFolders.test),
      ANSIBLE_COLLECTIONS_PATH: listed(collectionPaths),
    };
    const settings = JSON.stringify(places);
    if (this.running?.settings !== settings) this.stop();
    const env = { ...process.env, ...places };
    this.running ??= {
      settings,
      python: new LineProcess(installation!.python!, ['-c', PLUGIN_PROGRAM], env),
    };
    return this.running.python;
  }

  private stop(): void {
    this.running?.python.close();
    this.running = undefined;
  }
}
