import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { MAX_FILE_BYTES } from '../limits.js';
import { isUnmistakable, MIN_DERIVED_LENGTH, MIN_UNMISTAKABLE_LENGTH } from '../secrets/spellings.js';
import { readStart, shortPath } from '../source/paths.js';
import { SourceFile } from '../source/source-file.js';
import { parseYaml, type YamlNode } from '../source/yaml-tree.js';
import { toText } from '../template/value.js';
import { isEncrypted, readBytes, START_LENGTH, type Vault } from './vault.js';

/** Where Ansible looks. Any other folder may be as large as a user's home. */
const SUBFOLDERS = ['files', 'templates', 'vars', 'defaults', 'group_vars', 'host_vars'];
/** Jinja, with the punctuation that joins it to the text around, such as the `://` before a host. */
const JINJA_AND_JOINTS = /[\s:/@=]{0,9}(?:\{\{.{0,999}?\}\}|\{%.{0,999}?%\})[\s:/@=]*/s;

/** What cannot be read is for the task that needs it to report. */
function unlessUnreadable<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function filesIn(folder: string, enters: (name: string) => boolean): string[] {
  return (unlessUnreadable(() => readdirSync(folder, { withFileTypes: true })) ?? []).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (!entry.isDirectory()) return path;
    return enters(entry.name) ? filesIn(path, () => true) : [];
  });
}

/** The text of a file that is encrypted, or has `!vault` values. */
function vaultTextOf(path: string): string | undefined {
  const status = statSync(path);
  if (!status.isFile() || status.size > MAX_FILE_BYTES) return undefined;
  if (!/\.ya?ml$/.test(path) && !isEncrypted(readStart(path, START_LENGTH))) return undefined;
  const text = readBytes(path).toString();
  return isEncrypted(text) || text.includes('!vault') ? text : undefined;
}

/** Makes secrets of what is in Vault before any task reads it, since an earlier run may have left it on a host. */
export class UnreadVault {
  private readonly values: string[] = [];
  private readonly ciphertexts = new Set<string>();
  private readonly folders = new Set<string>();
  private searchedFolders = 0;
  private counting = Promise.resolve();

  /** The values of the `loaded` files are added as those are compiled. */
  constructor(
    private readonly vault: Vault,
    private readonly loaded: ReadonlyMap<string, unknown>,
  ) {}

  /** Of a template, the parts that are spelt out count. */
  addValue(text: string): void {
    this.values.push(text);
    const parts = text.split(JINJA_AND_JOINTS);
    if (parts.length > 1) for (const part of parts.filter(isUnmistakable)) this.values.push(part);
  }

  addEncrypted(ciphertext: string): void {
    this.ciphertexts.add(ciphertext);
  }

  /** For that of a playbook, a role or an inventory. */
  addFolder(folder: string): void {
    this.folders.add(folder);
  }

  /** Call before each task. What no password opens fails only the task that reads it. */
  count(): Promise<void> {
    if (this.values.length + this.ciphertexts.size > 0 || this.folders.size > this.searchedFolders)
      this.counting = this.counting.then(() => this.countNew());
    return this.counting;
  }

  private async countNew(): Promise<void> {
    const folders = [...this.folders].slice(this.searchedFolders);
    this.searchedFolders = this.folders.size;
    const paths = this.vault.hasPasswords
      ? folders.flatMap((folder) => filesIn(folder, (name) => SUBFOLDERS.includes(name)))
      : [];
    await Promise.all(paths.map((path) => this.addFile(path)));
    const opening = [...this.ciphertexts].map((ciphertext) => this.vault.tryToOpen(ciphertext));
    this.ciphertexts.clear();
    for (const plain of await Promise.all(opening)) if (plain) this.addValue(plain.toString());
    for (const text of this.values.splice(0)) this.makeSecret(text.trim());
  }

  private async addFile(path: string): Promise<void> {
    const stored = this.loaded.has(shortPath(path)) ? undefined : unlessUnreadable(() => vaultTextOf(path));
    if (stored === undefined) return;
    const encrypted = isEncrypted(stored);
    const text = encrypted ? (await this.vault.tryToOpen(stored))?.toString() : stored;
    if (text === undefined || text.includes('\0')) return;
    const silence = { warnings: new Set<string>(), report: () => undefined };
    const root = parseYaml(new SourceFile(path, text, true, encrypted), silence);
    if (root?.kind === 'mapping') this.addNode(root);
    else if (encrypted) this.addValue(text);
  }

  private addNode(node: YamlNode): void {
    if (node.kind === 'list') for (const item of node.items) this.addNode(item);
    else if (node.kind === 'mapping') for (const { value } of node.entries.values()) this.addNode(value);
    else if (node.encrypted) this.addEncrypted(node.text);
    else if (node.file.encrypted && node.value !== null && typeof node.value !== 'boolean')
      this.addValue(toText(node.value));
  }

  /** A short one, or a word of the playbook's own such as `localhost`, is in tasks by chance. So only what hosts answer hides it. */
  private makeSecret(text: string): void {
    const { secrets } = this.vault;
    const { sent } = secrets;
    if (isUnmistakable(text) && !sent.publicWords.has(text)) secrets.add(text);
    else if (text.length >= MIN_DERIVED_LENGTH && text.length < MIN_UNMISTAKABLE_LENGTH) sent.add(text);
    else if (/[\p{L}\p{N}]/u.test(text)) sent.settings.add(text);
  }
}
