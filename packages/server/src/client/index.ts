// `@factotum/server/client`. It needs only `fetch`, and loads nothing of the server.
export { builder, type Builder, type Program, type ProgramOptions } from './builder.js';
export { connect, type Client, type Registration, type RunOptions, type ScheduleOptions } from './client.js';
export { RequestError, type ConnectOptions } from './connection.js';
export type { Input, Ref } from './references.js';
export { HiddenResultError, RunError, type Run, type RunState } from './run.js';
export { defineFunction, type CallContext, type Service } from './signatures.js';
export type { Failure, Signal, StepOptions, Steps } from './steps.js';
