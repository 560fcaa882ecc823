export { Code, isError, problem } from './diagnostics.js';
export * from './source-graph.js';
export * from './manifest.js';
export * from './options.js';
export type * from './result.js';
export type * from './task-declaration.js';
