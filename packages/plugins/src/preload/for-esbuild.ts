import { readFile, writeFile } from 'node:fs/promises';
import { relative, resolve, sep } from 'node:path';
import type { GenerateResult } from '@factotum/compiler';
import type { BuildOptions, OutputFile } from 'esbuild';
import type { Bundle } from '../bundle/index.js';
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
  const publicUrl = (file: string): string =>
    publicPath!.replace(/\/?$/, '/') +
    relative(resolve(folder, outdir), resolve(folder, file)).replaceAll(sep, '/');
  for (const [file, script] of preloadScripts(bundle, result, publicPath ? publicUrl : undefined)) {
    const path = resolve(folder, file);
    const output = inMemory?.find((each) => each.path === path);
    const text = output?.text ?? (await readFile(path, 'utf8'));
    const filled = text.replace(SPARE_LINE, () => `${script}\n`);
    if (output) output.contents = Buffer.from(filled);
    else await writeFile(path, filled);
  }
}
