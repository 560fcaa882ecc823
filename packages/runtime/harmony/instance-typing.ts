// Takes the place of src/instance-typing.ts in the HAR.
import type { ITask } from './task.js';

export type TaskOverrides = Record<string, ITask>;
// eslint-disable-next-line @typescript-eslint/no-unsafe-function-type
export type TaskClass = Function;
