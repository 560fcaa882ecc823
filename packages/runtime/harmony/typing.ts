// Takes the place of src/typing.ts in the HAR. ArkTS has no `unknown`, no augmentation and no computed types.
/* eslint-disable @typescript-eslint/no-wrapper-object-types, @typescript-eslint/no-unsafe-function-type */

export type Tasks = Record<string, Object>;

/** What the app passes as `input`, such as an ability's context. Cast it to its type. */
export type LaunchInput = Object;

/** A value of which nothing is known, such as what was thrown. */
export type Anything = Object | null | undefined | void;

export type TaskName = string;
export type SuggestedName = string;

/** Cast it, or read it through the generated `resultsOf(context)`, which knows its type. */
// eslint-disable-next-line @typescript-eslint/no-unused-vars
export type TaskResult<Task extends string | AnyClass> = Object;

export type ByTaskName<Value> = Record<string, Value>;
export type TaskResults = Record<string, Object>;
export type AnyClass = Function;

/** HarmonyOS has no `AbortSignal`: read `context.aborted`. */
export type PlatformSignal = undefined;

/** HarmonyOS has no `Symbol.asyncDispose`. */
export class MaybeDisposable {}
