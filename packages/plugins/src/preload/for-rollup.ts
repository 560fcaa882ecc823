import { resolve } from 'node:path';
import type { GenerateResult } from '@factotum/compiler';
import MagicString from 'magic-string';
import { rollupBundle, type OutputContext, type OutputFiles } from '../bundle/index.js';
import { preloadScripts } from './script.js';
import { streamedGraphs } from './startup-chunks.js';

export type RenderChunk = (
  this: OutputContext,
  code: string,
  chunk: { fileName: string; moduleIds: string[] },
  options: { format: string },
  meta: { chunks: OutputFiles },
) => Promise<{ code: string; map: string } | undefined>;

/** What must stay first in a file: a hashbang, comments such as a licence, and directives. */
const PROLOGUE = /^(?:\s|#!.*|\/\/.*|\/\*[^]*?\*\/|(['"])use [^'"]*\1;?)*/;

/** Rollup's `renderChunk` hook, which puts the script before the code of its chunk. */
export function addPreloads(getResult: () => GenerateResult): RenderChunk {
  return async function (code, { fileName, moduleIds }, { format }, { chunks }) {
    const result = getResult();
    const generated = streamedGraphs(result);
    if (format !== 'es' || !moduleIds.some((id) => generated.has(resolve(id)))) return undefined;
    const script = preloadScripts(await rollupBundle(this, chunks, false, result), result).get(fileName);
    if (!script) return undefined;
    const [prologue] = PROLOGUE.exec(code)!;
    const edited = new MagicString(code).appendLeft(prologue.length, `${script}\n`);
    return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }).toString() };
  };
}
