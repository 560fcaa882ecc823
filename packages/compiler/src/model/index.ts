export { Code, isError, problem } from './diagnostics.js';
export { OUTPUT_EXTENSION, TIMINGS_FILE, type SourceGraph, type Timings } from './source-graph.js';
export * from './manifest.js';
export * from './options.js';
export type * from './result.js';
export { RUNTIMES } from './runtimes.js';
export type * from './task-declaration.js';
