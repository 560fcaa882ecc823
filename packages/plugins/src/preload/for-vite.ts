import type { GenerateResult } from '@factotum/compiler';
import type { HtmlTagDescriptor, IndexHtmlTransformContext } from 'vite';
import { chunksLoadedFor, type Bundle } from '../bundle/index.js';
import { startupChunks } from './startup-chunks.js';

/**
 * Links to the chunks that a streamed startup imports. Without them a browser would ask for these only after the
 * entry had arrived and run, one round trip later than for a static app.
 */
export function preloadTags(
  html: string,
  { bundle: files, chunk: entry }: IndexHtmlTransformContext,
  bundle: Bundle,
  result: GenerateResult,
): HtmlTagDescriptor[] {
  if (!files || !entry) return [];
  // Vite has written the entry's URL as this page needs it, whatever the `base`.
  const urls = Array.from(html.matchAll(/<script [^>]*src="([^"]+)"/g), ([, url]) => url);
  const prefix = urls.find((url) => url.endsWith(entry.fileName))?.slice(0, -entry.fileName.length);
  if (prefix === undefined) return [];

  const withPage = chunksLoadedFor(bundle.chunks, Object.keys(entry.modules));
  const scripts = startupChunks(bundle, result, [...withPage.keys()])
    .map(({ file }) => files[file])
    .filter((file) => file?.type === 'chunk');
  const styles = new Set(scripts.flatMap(({ viteMetadata }) => [...(viteMetadata?.importedCss ?? [])]));
  const link = (file: string, attrs: Record<string, string>): HtmlTagDescriptor => ({
    tag: 'link',
    attrs: { ...attrs, crossorigin: true, href: prefix + file },
    injectTo: 'head',
  });
  return [
    ...scripts.map(({ fileName }) => link(fileName, { rel: 'modulepreload' })),
    ...Array.from(styles, (file) => link(file, { rel: 'preload', as: 'style' })),
  ];
}
