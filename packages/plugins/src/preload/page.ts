import { posix } from 'node:path';
import type { GenerateResult } from '@factotum/compiler';
import type { Bundle } from '../bundle/index.js';
import { startupChunks } from './startup-chunks.js';

const SCRIPT = /<script\s[^>]*?(?<=\s)src\s*=\s*["']?([^\s"'>?#]+)[^>]*>\s*<\/script\s*>/gi;

/**
 * Follows each script of a page that starts a streamed app with links to the startup's chunks, which then travel with it.
 * `nameOf` gives a chunk's path within the output folder.
 */
export function linkChunks(
  html: string,
  bundle: Bundle,
  result: GenerateResult,
  nameOf: (file: string) => string,
): string {
  return html.replace(SCRIPT, (script, url: string) => {
    const entry = bundle.chunks.find(({ file }) => `/${url}`.endsWith(`/${nameOf(file)}`));
    if (!entry) return script;
    const folder = url.slice(0, url.lastIndexOf('/') + 1);
    const links = startupChunks(bundle, result, [entry]).map(({ file }) => {
      const path = posix.relative(posix.dirname(entry.file), file);
      return `<link rel="modulepreload" href="${folder}${encodeURI(path)}">`;
    });
    return script + links.join('');
  });
}
