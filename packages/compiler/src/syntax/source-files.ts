import { readFileSync } from 'node:fs';
import type { SourceLocation } from '@factotum/graph';
import type TS from 'typescript';
import { relativePosix, UnreadableFile, type ObservedDisk } from '../disk/index.js';
import { codeOfMarkup, MARKUP } from './markup.js';
import { linkParents, perNode } from './nodes.js';
import { isUiSyntax, parseArkTs } from './parse-arkts.js';
import { ts } from './typescript.js';

const MAX_SOURCE_MEGABYTES = 32;
const MAX_PARSED_AGAIN = 20;

/** A file's text and, once asked for, its syntax tree. */
interface Source {
  text: string;
  tree?: TS.SourceFile;
}

/** Reads and parses files on demand. */
export class SourceFiles {
  private readonly released = new Set<string>();
  private parsedAgain = 0;

  constructor(
    private readonly root: string,
    private readonly disk: ObservedDisk,
  ) {}

  text(path: string): string {
    return this.disk.content(path, readSource).text;
  }

  parse(path: string): TS.SourceFile {
    const source = this.disk.content(path, readSource);
    if (!source.tree && this.released.has(path)) this.parsedAgain++;
    return (source.tree ??= parseText(path, source.text));
  }

  /** Lets go of a tree after `use`, as it takes forty times the memory of its text, unless other files need it. */
  borrow<Result>(path: string, use: (path: string) => Result): Result {
    const isShared = this.disk.content(path, readSource).tree || this.parsedAgain > MAX_PARSED_AGAIN;
    const result = use(path);
    if (isShared) return result;
    this.disk.release(path);
    this.released.add(path);
    return result;
  }

  relativePath(path: string): string {
    return relativePosix(this.root, path);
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
}

function readSource(path: string): Source {
  try {
    // TypeScript keeps the cause of a failure to itself, and Node tells it.
    const text = ts.sys.readFile(path) ?? readFileSync(path, 'utf8');
    if (text.length <= MAX_SOURCE_MEGABYTES * 2 ** 20) return { text };
    throw new Error(`it is larger than ${MAX_SOURCE_MEGABYTES} MB`);
  } catch (error) {
    throw new UnreadableFile(path, (error as Error).message);
  }
}

function parseText(path: string, text: string): TS.SourceFile {
  try {
    return path.endsWith('.ets')
      ? parseArkTs(text, (plain) => parseSource(path, plain))
      : parseSource(path, MARKUP.test(path) ? codeOfMarkup(path, text) : text);
  } catch (error) {
    throw error instanceof RangeError ? new UnreadableFile(path, 'its code is nested too deeply') : error;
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
