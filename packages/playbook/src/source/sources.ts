import { readFileSync, statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { placeAt, type Diagnostic, type SourceLocation } from '@factotum/graph';
import { Code } from '../codes.js';
import { MAX_FILE_BYTES, MIB } from '../limits.js';
import { Secrets } from '../secrets/secrets.js';
import type { OtherPlugins } from '../template/scope.js';
import type { Condition, Template, Templated } from '../template/template.js';
import { TemplateError } from '../template/value.js';
import { UnreadVault } from '../vault/unread.js';
import { isEncrypted, Vault } from '../vault/vault.js';
import { shortPath } from './paths.js';
import { indentQuotedLines } from './quoted-lines.js';
import { SourceFile } from './source-file.js';
import { parseYaml, type YamlNode } from './yaml-tree.js';

type FileRole =
  'playbook' | 'inventory' | 'variables file' | 'file of tasks' | 'file of a role' | 'configuration';

/** Ends the check or the run: something that it needs is wrong. */
export class Refused extends Error {
  constructor(readonly diagnostics: Diagnostic[]) {
    super(diagnostics[0].message);
  }
}

export function refusal(
  code: string,
  message: string,
  location: SourceLocation | undefined,
  fix: string,
): Refused {
  return new Refused([{ code, message, places: placeAt(location), fix }]);
}

/** All that a run has read, and what is wrong with it. */
export class Sources {
  readonly files = new Map<string, SourceFile>();
  diagnostics: Diagnostic[] = [];
  readonly warnings = new Set<string>();
  /** Those that the run has used, which no output may show. */
  readonly secrets = new Secrets();
  /** All that the files spell out, used or not, which no diagnostic may show. */
  readonly writtenPasswords = new Secrets();
  readonly vault = new Vault(this.secrets);
  readonly unread = new UnreadVault(this.vault, this.files);
  /** Every variable that anything sets, and every piece of Jinja. */
  readonly defined = new Set<string>();
  readonly jinja = new Map<Template | Condition, SourceLocation | undefined>();
  /** Set once it is known where to look for them. */
  plugins?: OtherPlugins;
  /** A file's tasks count each time that it is brought in. */
  tasksRead = 0;
  private reported = new Set<string>();
  private readonly trees = new Map<string, YamlNode>();
  private readonly settings = new Map<string, Map<Templated, SourceLocation | undefined>>();

  report(code: string, message: string, location: SourceLocation | undefined, fix: string): undefined {
    this.add({ code, message, places: placeAt(location), fix });
    return undefined;
  }

  add(diagnostic: Diagnostic): void {
    // A YAML alias brings one mistake to many places, and many hosts meet it.
    const identity = JSON.stringify([diagnostic.message, diagnostic.places]);
    if (!this.reported.has(identity)) this.diagnostics.push(diagnostic);
    this.reported.add(identity);
  }

  clearDiagnostics(): void {
    [this.diagnostics, this.reported] = [[], new Set()];
  }

  /** For text that quotes the files, which may hold passwords that the run has not used. */
  hideAll(text: string): string {
    return this.writtenPasswords.hideEvenInWords(
      this.secrets.hideEvenInWords(this.secrets.hideInMessage(text)),
    );
  }

  /** Gives what `work` reports, and keeps none of it. */
  tentatively<Result>(work: () => Result): [Result, Diagnostic[]] {
    const { diagnostics, reported } = this;
    this.clearDiagnostics();
    try {
      return [work(), this.diagnostics];
    } finally {
      [this.diagnostics, this.reported] = [diagnostics, reported];
    }
  }

  /** For reading that may happen in the middle of a run, which must not go on with half of a file. */
  required<Result>(read: () => Result): Result {
    const [result, diagnostics] = this.tentatively(read);
    if (diagnostics.length > 0) throw new Refused(diagnostics);
    return result;
  }

  /** Remembers where an `ansible_*` variable got a value, in case a host that uses it cannot. */
  placeSetting(name: string, value: Templated, location: SourceLocation | undefined): void {
    const places = this.settings.get(name) ?? new Map<Templated, SourceLocation | undefined>();
    if (!places.has(value)) this.settings.set(name, places.set(value, location));
  }

  placeOfSetting(name: string, value: Templated): SourceLocation | undefined {
    return this.settings.get(name)?.get(value);
  }

  /** As leniently as Ansible does, unless its root is one that `isStrict` picks. */
  parse(file: SourceFile, isStrict: (root: YamlNode) => boolean = () => false): YamlNode | undefined {
    const attempt = (source: SourceFile): [YamlNode | undefined, Diagnostic[]] =>
      this.tentatively(() => parseYaml(source, this, { refusesRepeats: isStrict }));
    const [root, problems] = attempt(file);
    if (problems[0]?.code === Code.BadYaml) {
      const indented = new SourceFile(
        file.path,
        indentQuotedLines(file.text),
        file.mayHoldPasswords,
        file.encrypted,
      );
      const [repaired] = attempt(indented);
      if (repaired && !isStrict(repaired)) {
        this.files.set(file.path, indented);
        return repaired;
      }
    }
    for (const problem of problems) this.add(problem);
    return root;
  }

  /** A file is parsed once, however often it is included. */
  readYaml(path: string, role: FileRole, usedAt?: SourceLocation): YamlNode | undefined {
    if (this.trees.has(path)) return this.trees.get(path);
    const file = this.read(shortPath(path), role, usedAt);
    const tree = file && this.parse(file);
    if (tree) this.trees.set(path, tree);
    return tree;
  }

  /** For a file that a task may have written since it was read. */
  forget(path: string): void {
    this.trees.delete(path);
  }

  read(path: string, role: FileRole, usedAt?: SourceLocation): SourceFile | undefined {
    let bytes: Buffer | undefined;
    try {
      if (statSync(path).size <= MAX_FILE_BYTES) bytes = readFileSync(path);
    } catch (error) {
      const { code, errno = 0 } = error as NodeJS.ErrnoException;
      const reason = code === 'EISDIR' ? 'it is a folder' : getSystemErrorMap().get(errno)?.[1];
      const message = `the ${role} ${path} could not be read: ${reason ?? String(error)}`;
      return this.report(Code.UnreadableFile, message, usedAt, 'Give the path of a readable file.');
    }
    const start = { file: path, line: 1, column: 1 };
    if (!bytes || bytes.length > MAX_FILE_BYTES) {
      const message = `the ${role} is larger than ${MAX_FILE_BYTES / MIB} MiB`;
      return this.report(Code.OverLimit, message, start, 'Split it into smaller files.');
    }
    const encrypted = isEncrypted(bytes);
    try {
      if (encrypted) bytes = this.vault.decrypt(bytes);
    } catch (error) {
      if (!(error instanceof TemplateError)) throw error;
      const fix = 'Give the password that it was encrypted with.';
      return this.report(Code.NotText, `the ${role} could not be decrypted: ${error.message}`, start, fix);
    }
    const text = new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');
    const file = new SourceFile(path, text, role === 'variables file', encrypted);
    const garbled = text.search(/[\0\uFFFD]/);
    if (garbled >= 0)
      return this.report(
        Code.NotText,
        `the ${role} is not UTF-8 text`,
        file.locate(garbled),
        'Save it as UTF-8.',
      );
    this.files.set(path, file);
    if (!encrypted) this.secrets.sent.publicWords.addFile(path);
    return file;
  }
}
