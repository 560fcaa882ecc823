import { readFile, writeFile } from 'node:fs/promises';
import { relative, resolve, sep } from 'node:path';
import type { GenerateResult } from '@factotum/compiler';
import type { BuildOptions, OutputFile } from 'esbuild';
import type { Bundle } from '../bundle/index.js';
import { linkChunks } from './page.js';
import { preloadScripts } from './script.js';

const SPARE_LINE = '// factotum\n';

/**
 * No hook can change esbuild's output before its source map is made, so a banner keeps a line free for the script.
 * Gives whether this build needs one.
 */
export function keepLineFree(options: BuildOptions, { graphs }: GenerateResult): boolean {
  const { splitting, platform = 'browser', banner } = options;
  if (!splitting || platform !== 'browser' || !graphs.some(({ isStreamed }) => isStreamed)) return false;
  options.banner = { ...banner, js: banner?.js ? `${banner.js}\n${SPARE_LINE}` : SPARE_LINE };
  return true;
}

/** `inMemory` holds the outputs of a build that writes none. */
export async function addPreloads(
  bundle: Bundle,
  result: GenerateResult,
  { publicPath, outdir = '' }: BuildOptions,
  folder: string,
  inMemory?: OutputFile[],
): Promise<void> {
  const nameOf = (file: string): string =>
    relative(resolve(folder, outdir), resolve(folder, file)).replaceAll(sep, '/');
  const publicUrl = publicPath
    ? (file: string): string => publicPath.replace(/\/?$/, '/') + nameOf(file)
    : undefined;
  async function edit(
    file: string,
    encoding: BufferEncoding,
    change: (text: string) => string,
  ): Promise<void> {
    const path = resolve(folder, file);
    const output = inMemory?.find((each) => each.path === path);
    const text = Buffer.from(output?.contents ?? (await readFile(path))).toString(encoding);
    const changed = Buffer.from(change(text), encoding);
    if (output) output.contents = changed;
    else await writeFile(path, changed);
  }

  for (const [file, script] of preloadScripts(bundle, result, publicUrl))
    await edit(file, 'utf8', (code) => code.replace(SPARE_LINE, () => `${script}\n`));
  // A page may have any encoding, and Latin-1 keeps each of its bytes.
  for (const { file } of bundle.chunks.filter(({ file }) => file.endsWith('.html')))
    await edit(file, 'latin1', (html) => linkChunks({ file, html }, bundle, result, { nameOf, publicUrl }));
}
