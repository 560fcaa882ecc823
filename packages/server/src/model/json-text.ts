import type { SourceLocation } from '@factotum/graph';
import { findNodeAtLocation, parseTree, printParseErrorCode, visit, type Node } from 'jsonc-parser';
import type { JsonPath } from './json-path.js';

/** Finds where a part of a JSON document was written. */
export type Locate = (path: JsonPath) => SourceLocation | undefined;

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Reads JSON, with or without a byte order mark. An error completes the sentence "the file …". */
export function readJson(bytes: Uint8Array): { text: string; value: unknown } {
  let text: string;
  try {
    text = utf8.decode(bytes);
  } catch {
    throw new Error('is not UTF-8 text. Save it as UTF-8');
  }
  return { text, value: parseJson(text) };
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`is not valid JSON: ${findSyntaxError(text) ?? (error as Error).message}`, {
      cause: error,
    });
  }
}

/** `JSON.parse` gives no line for most errors. */
function findSyntaxError(text: string): string | undefined {
  let found: string | undefined;
  const onError: NonNullable<Parameters<typeof visit>[1]['onError']> = (code, offset, _, line, column) => {
    const what = printParseErrorCode(code).replace(/\B(?=[A-Z])/g, ' ');
    const near = JSON.stringify(text.slice(offset, offset + 20));
    found = `${what.toLowerCase()} at line ${line + 1}, column ${column + 1}, near ${near}`;
    throw new Error(found);
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // The first error ends the search, as does nesting that overflows the stack.
  }
  return found;
}

/** Parses the text again only when a place is asked for, so valid input pays nothing. */
export function locator(file: string, text: string): Locate {
  let tree: Node | undefined;
  let lineStarts: number[];
  return (path) => {
    tree ??= parseTree(text);
    lineStarts ??= [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
    const node = findNodeAtLocation(tree!, path);
    if (!node) return undefined;
    let [line, beyond] = [0, lineStarts.length];
    while (beyond - line > 1) {
      const middle = (line + beyond) >> 1;
      if (lineStarts[middle] <= node.offset) line = middle;
      else beyond = middle;
    }
    const column = node.offset - lineStarts[line] + 1;
    return { file, line: line + 1, column, length: node.children ? 1 : node.length };
  };
}
