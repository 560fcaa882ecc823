import type { ShippedTask } from './manifest.js';
import type { CompiledGraph } from './result.js';
import type { TaskDeclaration } from './task-declaration.js';

/** The names by which the runtime is known, installed or not. */
export const RUNTIMES: readonly string[] = ['factotum', '@factotum/runtime', '@pika/factotum'];
export const OUTPUT_EXTENSION: RegExp = /(?<!\.d)\.(?:ts|mts|cts|js|mjs|ets)$/;
export const TIMINGS_FILE = 'factotum.timings.json';

/** The milliseconds that `factotum-gen profile --learn` measured for each task. */
export interface Timings {
  version: 1;
  tasks: Record<string, { loading: number; blocking: number; waiting: number }>;
}

/** One graph as its sources declare it. */
export interface SourceGraph extends Pick<CompiledGraph, 'name' | 'out' | 'clearedImporters'> {
  /** The path of the one that governs its module. */
  tsconfig?: string;
  tasks: TaskDeclaration[];
  /** The specifier by which the generated module imports the runtime. */
  runtime: string;
  /** Present with streamed loading. */
  timings?: Timings['tasks'];
  /** Whether it is a library that leaves the launch to its apps. It may then require their tasks. */
  isPart: boolean;
  /** Which copies of its tasks a program may hold. `versions` may differ in their tasks, as those of a library do. */
  copies: 'versions' | 'identical' | 'none';
  /** What its module holds. A part that cannot launch alone has only types, and none without tasks of its own. */
  module: 'launcher' | 'types' | 'none';
  /** For a library, its own tasks as apps import them. */
  manifest?: { path: string; tasks: ShippedTask[] };
}
