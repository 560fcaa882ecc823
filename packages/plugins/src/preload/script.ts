import { posix } from 'node:path';
import type { GenerateResult } from '@factotum/compiler';
import type { Bundle } from '../bundle/index.js';
import { startupChunks, streamedGraphs } from './startup-chunks.js';

/**
 * By the file of each chunk that holds a streamed graph, one line that asks a page for all the startup's chunks. Without it a
 * browser would learn of a chunk that tasks share only when theirs had arrived, one round trip later.
 */
export function preloadScripts(
  bundle: Bundle,
  result: GenerateResult,
  urlOf = relativeUrl,
): Map<string, string> {
  const generated = streamedGraphs(result);
  const scripts = new Map<string, string>();
  for (const chunk of bundle.chunks) {
    if (!chunk.modules.some((module) => generated.has(module))) continue;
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
    "{ rel: 'modulepreload', href: new URL(url, import.meta.url),",
    "nonce: (document.querySelector('script[nonce]') || { nonce: '' }).nonce })); }",
  ].join(' ');
