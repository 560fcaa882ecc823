// The public types that ArkTS's rules forbid, each under a name that can stand for a plain type there.
import type { ResultOf } from './result-of.js';

/** Each task's class by its name. The generated module fills it in. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Tasks {}

/** What the app passes as `input`. Describe it with `declare module 'factotum' { interface LaunchInput {…} }`. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface LaunchInput {}

/** A value of which nothing is known, such as what was thrown. */
export type Anything = unknown;

/** The name of a task; any string until a module has been generated. */
export type TaskName = [keyof Tasks] extends [never] ? string : Extract<keyof Tasks, string>;

/** Any string, for which editors suggest the tasks' names. */
export type SuggestedName = TaskName | (string & Record<never, never>);

/** What the `onLaunch` of the task with this name or class gives, once awaited. */
export type TaskResult<Task extends string | AnyClass> = Task extends keyof Tasks
  ? ResultOf<Tasks[Task]>
  : Task extends { prototype: infer Instance }
    ? ResultOf<Instance>
    : unknown;

/** A value for each of some tasks. */
export type ByTaskName<Value> = { [Name in TaskName]?: Value };

/** Some tasks' results, by name. */
export type TaskResults = { [Name in TaskName]?: TaskResult<Name> };

/** Any class, whatever its constructor. */
// eslint-disable-next-line @typescript-eslint/no-unsafe-function-type
export type AnyClass = Function;

/** The platform's `AbortSignal`, or `undefined` where it has none. */
export type PlatformSignal = typeof globalThis extends { AbortSignal: { prototype: infer Signal } }
  ? Signal
  : undefined;

type AsyncDisposal = SymbolConstructor extends { asyncDispose: infer Key extends symbol }
  ? Record<Key, () => Promise<void>>
  : Record<never, never>;

/** A base class that has `Symbol.asyncDispose` in its type only where the user's `lib` knows that symbol. */
export const MaybeDisposable = class {} as new () => AsyncDisposal;
