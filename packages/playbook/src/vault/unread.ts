import { statSync } from 'node:fs';
import { MAX_FILE_BYTES } from '../limits.js';
import { readStart, shortPath, unlessUnreadable } from '../source/paths.js';
import { hideFile, hideValue } from './contents.js';
import { NearbyFiles, type NearbyFile } from './nearby-files.js';
import { isEncrypted, readBytes, START_LENGTH, type Vault } from './vault.js';

const INLINE_VALUE = /\$ANSIBLE_VAULT;.{1,200}(?:\s+[\da-f]+(?![^\s"']))+/g;

/** The text of a file that is encrypted, or may have `!vault` values. */
function vaultTextOf({ path, isYaml }: NearbyFile): string | undefined {
  const status = statSync(path);
  // The kernel's own files claim to be empty, and some never end.
  if (!status.isFile() || status.size === 0 || status.size > MAX_FILE_BYTES) return undefined;
  return isYaml || isEncrypted(readStart(path, START_LENGTH)) ? readBytes(path).toString() : undefined;
}

/** Finds `!vault` values without parsing, which is slow for a large file and gives nothing for a broken one. */
function inlineValuesIn(yaml: string): string[] {
  const values = yaml.replaceAll('\\n', '\n').match(INLINE_VALUE) ?? [];
  return values.map((value) => `${value.replace(/\r?\n */g, '\n')}\n`);
}

/** Makes secrets of what is in Vault before any task reads it, since an earlier run may have left it on a host. */
export class UnreadVault {
  private readonly values: string[] = [];
  private readonly ciphertexts = new Set<string>();
  private readonly folders = new Set<string>();
  private readonly nearby: NearbyFiles;
  private searchedFolders = 0;
  private counting = Promise.resolve();

  /** The values of the `loaded` files are added as those are compiled. */
  constructor(
    private readonly vault: Vault,
    private readonly loaded: ReadonlyMap<string, unknown>,
  ) {
    this.nearby = new NearbyFiles(vault.secrets.sent.publicWords);
  }

  addValue(text: string): void {
    this.values.push(text);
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
    const files = this.vault.hasPasswords ? folders.flatMap((folder) => this.nearby.of(folder)) : [];
    await Promise.all(files.map((file) => this.addFile(file)));
    const opening = [...this.ciphertexts].map((ciphertext) => this.vault.tryToOpen(ciphertext));
    this.ciphertexts.clear();
    for (const plain of await Promise.all(opening)) if (plain) this.addValue(plain.toString());
    for (const text of this.values.splice(0)) hideValue(text, this.vault.secrets);
  }

  private async addFile(file: NearbyFile): Promise<void> {
    const stored = this.loaded.has(shortPath(file.path))
      ? undefined
      : unlessUnreadable(() => vaultTextOf(file));
    if (stored === undefined) return;
    if (isEncrypted(stored)) await this.addEncryptedFile(file.path, stored);
    else for (const ciphertext of inlineValuesIn(stored)) this.addEncrypted(ciphertext);
  }

  private async addEncryptedFile(path: string, stored: string): Promise<void> {
    const text = (await this.vault.tryToOpen(stored))?.toString();
    if (text === undefined || text.includes('\0')) return;
    for (const ciphertext of hideFile(path, text, this.vault.secrets)) this.addEncrypted(ciphertext);
  }
}
