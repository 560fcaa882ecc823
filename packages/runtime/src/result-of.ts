/** What the `onLaunch` of a task class gives, once awaited. */
export type ResultOf<Task> = Task extends { onLaunch(...args: never[]): infer Result }
  ? Awaited<Result>
  : unknown;
