import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { receiveMessageOnPort, type MessagePort } from 'node:worker_threads';
import type { Pin } from '../messages.js';

/** Keys that are followed by a module's URL. The key of a file's text is its path. */
export const IMPORTED_COMMONJS = 'commonjs ';
export const EXPORT_NAMES = 'exports ';

const SOURCE_FILE = /\.([cm]?[jt]sx?|json)$/;
const RELATIVE_IMPORT = /\b(?:from|import|require)\s*\(?\s*["'`](\.\.?\/[^"'`\n]+)["'`]/g;

export function requireKey(parent: string | undefined, request: string, paths?: string[]): string {
  return JSON.stringify(['require', parent, request, paths]);
}

/** Takes the lists of pins that wait on a port. */
export function takePins(port: MessagePort): Pin[] {
  const lists: Pin[][] = [];
  for (let next; (next = receiveMessageOnPort(port));) lists.push(next.message as Pin[]);
  return lists.flat();
}

export function readSource(file: string): string | undefined {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    // If it is needed, Node says why it cannot be read.
    return undefined;
  }
}

/** Facts about the code on the disk. The first answer to a question stands, whatever happens to the files later. */
export class Pins {
  private readonly known = new Map<string, string>();

  constructor(private readonly onNew: (pin: Pin) => void) {}

  get(key: string): string | undefined {
    return this.known.get(key);
  }

  add(key: string, value: string): void {
    if (this.known.has(key)) return;
    this.known.set(key, value);
    this.onNew([key, value]);
  }

  /** Takes over what was pinned elsewhere. */
  learn(pins: Pin[]): void {
    for (const [key, value] of pins) if (!this.known.has(key)) this.known.set(key, value);
  }

  /** A file's pinned text. Other files than source code have none. */
  sourceOf(file: string): string | undefined {
    if (this.known.has(file) || !SOURCE_FILE.test(file)) return this.known.get(file);
    const source = readSource(file);
    if (source === undefined) return undefined;
    this.add(file, source);
    if (!file.includes('node_modules')) this.pinImportsOf(file, source);
    return source;
  }

  /** A function may import a file only when it is called. A match in a comment merely pins a file too many. */
  private pinImportsOf(file: string, source: string): void {
    const require = createRequire(file);
    for (const [, specifier] of source.matchAll(RELATIVE_IMPORT)) {
      try {
        const target = require.resolve(specifier);
        this.add(requireKey(file, specifier), target);
        this.sourceOf(target);
      } catch {
        continue;
      }
    }
  }
}
