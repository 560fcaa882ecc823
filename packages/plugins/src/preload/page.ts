import { posix } from 'node:path';
import type { GenerateResult } from '@factotum/compiler';
import type { Bundle, Chunk } from '../bundle/index.js';
import { startupChunks } from './startup-chunks.js';

const SCRIPT = /<script\s[^>]*?(?<=\s)src\s*=\s*["']?([^\s"'>?#]+)[^>]*>\s*<\/script\s*>/gi;
/** A link must be let through, and be sent, as its script is. */
const SHARED_ATTRIBUTE = /\s(?:nonce|crossorigin)(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s>]+))?(?=[\s>])/gi;
const OF_A_HOST = /^(?:[a-z][a-z\d+.-]*:|\/\/)/i;

/** Where a build's files are found. */
export interface Addresses {
  /** A file's path within the output folder. */
  nameOf: (file: string) => string;
  /** Its URL, if the build has a public path. */
  publicUrl?: (file: string) => string;
}

/** Follows each script of a page that starts a streamed app with links to the startup's chunks, which then travel with it. */
export function linkChunks(
  page: { file: string; html: string },
  bundle: Bundle,
  result: GenerateResult,
  { nameOf, publicUrl }: Addresses,
): string {
  function chunkAt(url: string): Chunk | undefined {
    const published = bundle.chunks.find(({ file }) => publicUrl?.(file) === url);
    if (published || OF_A_HOST.test(url)) return published;
    const path = url.startsWith('/') ? url : posix.join('/', posix.dirname(nameOf(page.file)), url);
    // The output folder may be served under any path.
    const fitting = bundle.chunks.filter(({ file }) => path.endsWith(`/${nameOf(file)}`));
    return fitting.sort((a, b) => b.file.length - a.file.length)[0];
  }

  return page.html.replace(SCRIPT, (script, url: string) => {
    const entry = chunkAt(url);
    if (!entry) return script;
    const folder = url.slice(0, url.lastIndexOf('/') + 1);
    const attributes = script.match(SHARED_ATTRIBUTE)?.join('') ?? '';
    const links = startupChunks(bundle, result, [entry]).map(({ file }) => {
      const published = publicUrl?.(file) ?? '';
      const isAbsolute = published.startsWith('/') || OF_A_HOST.test(published);
      const href = isAbsolute
        ? escaped(published)
        : folder + escaped(posix.relative(posix.dirname(entry.file), file));
      return `<link rel="modulepreload" href="${href}"${attributes}>`;
    });
    return script + links.join('');
  });
}

/** Only ASCII reads the same in a page of any encoding. */
const escaped = (text: string): string => text.replace(/["&]|[^ -~]/gu, (one) => `&#${one.codePointAt(0)};`);
