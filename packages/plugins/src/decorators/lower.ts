import { statSync } from 'node:fs';
import { readCache, writeCache } from '@factotum/cache';
import { cachePath, type GenerateOptions } from '@factotum/compiler';
import { isOfRuntime } from '../linked-runtime.js';
import { compileDecorators, type Compiled } from './compile.js';
import { bundlesSupport, type ResolveContext } from './support.js';

const SCRIPT = /\.(?:[cm]?[jt]sx?|vue|svelte|astro)(?:$|\?)/;
const INSTALLED = /[\\/]node_modules[\\/]/;
/** An `@` that is no doc comment's tag, and starts no string and no address. It spares most files a parse. */
const POSSIBLE_DECORATOR = /@(?<!(?:\* *|['"]|\w(?<!\b(?:export|default|return)))@)(?!link\b)/;
/** Changes with every install or build of the plugin. */
const INSTALLED_AT = statSync(new URL(import.meta.url)).ctimeMs;

export function mayHaveDecorators(code: string): boolean {
  return code.includes('class') && POSSIBLE_DECORATOR.test(code);
}

export type Transform = (this: ResolveContext, code: string, id: string) => Promise<Compiled>;

/**
 * The transform that rewrites standard decorators, which no engine runs yet. It is meant to see a module last: whatever
 * the project compiles itself, as with `experimentalDecorators`, is gone by then and stays as it is.
 * Compiling takes longer than all the rest of a build, so each module's result is kept for the next.
 */
export function lowerDecorators(getOptions: () => GenerateOptions): Transform {
  return async function (code, id) {
    if (!SCRIPT.test(id) || INSTALLED.test(id) || !mayHaveDecorators(code) || isOfRuntime(id)) return null;
    const importHelpers = await bundlesSupport(this, id);
    const compile = (): Promise<Compiled> => compileDecorators(code, id, importHelpers);
    const { cache = true, cwd } = getOptions();
    if (!cache) return compile();

    const path = cachePath(JSON.stringify(['decorators', id, importHelpers]), cwd);
    const input = `${INSTALLED_AT} ${code}`;
    const kept = JSON.parse(readCache(path)?.toString() ?? '{}') as { input?: string; compiled: Compiled };
    if (kept.input === input) return kept.compiled;
    const compiled = await compile();
    writeCache(path, Buffer.from(JSON.stringify({ input, compiled })));
    return compiled;
  };
}
