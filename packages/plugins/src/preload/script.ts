import { realpathSync } from 'node:fs';
import { posix } from 'node:path';
import type { GenerateResult } from '@factotum/compiler';
import type { Bundle } from '../bundle/index.js';
import { startupChunks } from './startup-chunks.js';

/** The real paths of the generated modules that stream their tasks. */
export const streamedModules = ({ graphs }: GenerateResult): string[] =>
  graphs
    .filter(({ isStreamed, outputs }) => isStreamed && outputs.length > 0)
    .map(({ out }) => realpathSync(out));

/**
 * By the file of each chunk that holds such a module, one line that asks a page for all the startup's chunks. Without it a
 * browser would learn of a chunk that tasks share only when theirs had arrived, one round trip later.
 */
export function preloadScripts(
  bundle: Bundle,
  result: GenerateResult,
  urlOf = relativeUrl,
): Map<string, string> {
  const generated = streamedModules(result);
  const scripts = new Map<string, string>();
  for (const chunk of bundle.chunks) {
    if (!chunk.modules.some((module) => generated.includes(module))) continue;
    const urls = startupChunks(bundle, result, [chunk]).map(({ file }) => urlOf(file, chunk.file));
    if (urls.length > 0) scripts.set(chunk.file, script(urls));
  }
  return scripts;
}

const relativeUrl = (file: string, importer: string): string =>
  `./${posix.relative(posix.dirname(importer), file)}`;

/** It takes the globals from `globalThis`, since the chunk may declare their names. */
const script = (urls: string[]): string =>
  [
    '{ const { document, Object, URL } = globalThis;',
    `if (document && document.head) for (const url of ${JSON.stringify(urls)})`,
    "document.head.append(Object.assign(document.createElement('link'),",
    "{ rel: 'modulepreload', href: new URL(url, import.meta.url) })); }",
  ].join(' ');
