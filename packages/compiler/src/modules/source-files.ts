import { accessSync, constants, statSync } from 'node:fs';
import type { SourceLocation } from '@factotum/graph';
import type TS from 'typescript';
import type { ObservedDisk } from '../disk/observed-disk.js';
import { relativePosix } from '../disk/paths.js';
import { UnreadableFile } from '../disk/unreadable-file.js';
import { isUiSyntax, parseArkTs } from '../harmony/parse-arkts.js';
import { ts } from '../typescript.js';
import { linkParents, perNode } from './syntax.js';

const MAX_SOURCE_MEGABYTES = 32;
const MAX_PARSED_AGAIN = 20;

/** A file's text and, once asked for, its syntax tree. A generator keeps these from run to run. */
export interface LoadedFile {
  stamp: string;
  text: string;
  tree?: TS.SourceFile;
}

/** Reads and parses files on demand. */
export class SourceFiles {
  /** What this run has used, for the next one to start from. */
  readonly loaded: Map<string, LoadedFile> = new Map();
  private readonly dropped = new Set<string>();
  private parsedAgain = 0;
  private readonly relativePaths = new Map<string, string>();

  constructor(
    private readonly root: string,
    private readonly disk: ObservedDisk,
    /** What the last run loaded. Absent when no run follows this one either. */
    private readonly previous: Map<string, LoadedFile> | undefined,
  ) {}

  text(path: string): string {
    return this.load(path).text;
  }

  /**
   * Whether a file's tree may be dropped after one use, since it takes forty times the memory of its text. Not if it
   * is in use already, a later run can use it, or this project's task files have turned out to import each other.
   */
  isForOneUse(path: string): boolean {
    return !this.load(path).tree && !this.previous && this.parsedAgain <= MAX_PARSED_AGAIN;
  }

  drop(path: string): void {
    this.loaded.delete(path);
    this.dropped.add(path);
  }

  parse(path: string): TS.SourceFile {
    const file = this.load(path);
    if (!file.tree && this.dropped.has(path)) this.parsedAgain++;
    try {
      return (file.tree ??= path.endsWith('.ets')
        ? parseArkTs(file.text, (text) => parseSource(path, text))
        : parseSource(path, file.text));
    } catch (error) {
      throw error instanceof RangeError ? new UnreadableFile(path, 'its code is nested too deeply') : error;
    }
  }

  relativePath(path: string): string {
    let known = this.relativePaths.get(path);
    if (known === undefined) this.relativePaths.set(path, (known = relativePosix(this.root, path)));
    return known;
  }

  locate(node: TS.Node): SourceLocation {
    const file = node.getSourceFile();
    return this.locateSpan(file, node.getStart(file), node.end);
  }

  locateSpan(file: TS.SourceFile, start: number, end: number): SourceLocation {
    const { line, character } = file.getLineAndCharacterOfPosition(start);
    const length = Math.max(1, Math.min(end, file.getLineEndOfPosition(start)) - start);
    return { file: this.relativePath(file.fileName), line: line + 1, column: character + 1, length };
  }

  private load(path: string): LoadedFile {
    let file = this.loaded.get(path);
    if (!file) {
      // The stamp comes first: a write after it then makes the next run read again.
      const stamp = this.disk.ask('stamp', path);
      file = this.previous?.get(path);
      if (file?.stamp !== stamp) file = { stamp, text: readText(path) };
      this.loaded.set(path, file);
    }
    return file;
  }
}

function readText(path: string): string {
  try {
    if (statSync(path).size > MAX_SOURCE_MEGABYTES * 2 ** 20) {
      throw new Error(`it is larger than ${MAX_SOURCE_MEGABYTES} MB`);
    }
    const text = ts.sys.readFile(path);
    if (text !== undefined) return text;
    // TypeScript keeps the cause to itself.
    accessSync(path, constants.R_OK);
    throw new Error('it is not a file');
  } catch (error) {
    throw new UnreadableFile(path, (error as Error).message);
  }
}

function parseSource(path: string, text: string): TS.SourceFile {
  const options = {
    languageVersion: ts.ScriptTarget.Latest,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
  };
  const file = ts.createSourceFile(path, text, options);
  linkParents(file);
  // TypeScript turns backslashes into slashes, and every other part knows a file by its native path.
  file.fileName = path;
  return file;
}

/** The parser's first real complaint. The public API gives these only through a whole program. */
export function firstSyntaxError(file: TS.SourceFile): TS.DiagnosticWithLocation | undefined {
  return syntaxErrorsOf(file)[0];
}

const syntaxErrorsOf = perNode((file: TS.SourceFile) => {
  const { parseDiagnostics } = file as TS.SourceFile & { parseDiagnostics: TS.DiagnosticWithLocation[] };
  return parseDiagnostics.filter((error) => !isUiSyntax(file, error));
});
