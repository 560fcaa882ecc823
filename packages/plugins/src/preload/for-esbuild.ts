import { readFile, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { GenerateResult } from '@factotum/compiler';
import type { BuildOptions, OutputFile } from 'esbuild';
import type { Bundle } from '../bundle/index.js';
import { preloadScripts, streamedModules } from './script.js';

const SPARE_LINE = '// factotum\n';

/**
 * No hook can change esbuild's output before its source map is made, so a banner keeps a line free for the script.
 * Gives whether this build needs one.
 */
export function keepLineFree(options: BuildOptions, result: GenerateResult): boolean {
  const { splitting, platform = 'browser', banner } = options;
  if (!splitting || platform !== 'browser' || streamedModules(result).length === 0) return false;
  options.banner = { ...banner, js: banner?.js ? `${banner.js}\n${SPARE_LINE}` : SPARE_LINE };
  return true;
}

/** `inMemory` holds the outputs of a build that writes none. */
export async function addPreloads(
  bundle: Bundle,
  result: GenerateResult,
  folder: string,
  inMemory?: OutputFile[],
): Promise<void> {
  for (const [file, script] of preloadScripts(bundle, result)) {
    const path = resolve(folder, file);
    const output = inMemory?.find((each) => each.path === path);
    const text = output?.text ?? (await readFile(path, 'utf8'));
    const filled = text.replace(SPARE_LINE, () => `${script}\n`);
    if (output) output.contents = Buffer.from(filled);
    else await writeFile(path, filled);
  }
}
