import type TS from 'typescript';

export * from './public.js';

// The rest is for the CLI and the plugins, and is not published.
export { cachePath, foldersUpFrom } from './disk/index.js';
export { Generator } from './generator/index.js';
export { RUNTIMES, TIMINGS_FILE, type Inputs, type Timings } from './model/index.js';

/** The compiler's own TypeScript. Loading it takes longer than a run with nothing to do, so ask only when in need. */
export async function loadTypeScript(): Promise<typeof TS> {
  return (await import('./syntax/index.js')).ts;
}
