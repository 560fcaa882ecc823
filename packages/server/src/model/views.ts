// What the API shows. Its keys keep the protocol's words: a run is a process, and a saved program a template.
import { Type, type Static } from '@sinclair/typebox';
import type { Declaration, Parameter } from './declaration.js';
import { Variable } from './program.js';
import { ENDINGS, RUN_STATUSES, UNDER_WAY, type Alarm, type ProgramReference } from './records.js';
import { oneOf } from './schema.js';
import { BODY_NAMES, STEP_TYPES } from './statement.js';

const Time = Type.Optional(Type.Number({ description: 'Milliseconds since 1970' }));
const Hiding = {
  hidden: Type.Optional(Type.Literal(true, { description: 'All or a part of it is not shown.' })),
  reason: Type.Optional(
    Type.String({ description: 'Set if it is hidden for where it comes from: how to show it' }),
  ),
};
export const ShownVariable = Type.Object({ ...Variable.properties, ...Hiding });
const Text = Type.String();
const Count = Type.Integer();
const Flag = Type.Optional(Type.Literal(true));
const Failure = Type.Optional(Type.Object({ step: Text, function: Text, cause: Text }));
const Branch = Type.Optional(oneOf(BODY_NAMES));

export const RunSummary = Type.Object({
  id: Text,
  templateId: Type.Integer(),
  name: Text,
  programs: Type.Array(Type.Object({ id: Text, name: Text })),
  status: oneOf(RUN_STATUSES),
  priority: Type.Integer(),
  emergency: Type.Boolean(),
  operatorLevel: Type.Integer(),
  operator: Type.Optional(Text),
  maxWaitMs: Type.Integer(),
  retried: Type.Integer(),
  createdAt: Type.Number(),
  startedAt: Time,
  endedAt: Time,
  error: Failure,
  scheduleId: Type.Optional(Text),
  cancelling: Flag,
  undoing: Flag,
  undoError: Failure,
});
export type RunSummary = Static<typeof RunSummary>;

const StepState = Type.Object({
  id: Text,
  status: oneOf(['pending', ...UNDER_WAY, ...ENDINGS, 'undone']),
  attempt: Type.Optional(Count),
  startedAt: Time,
  endedAt: Time,
  dueAt: Time,
  node: Type.Optional(Text),
  error: Type.Optional(Text),
  taken: Branch,
  undo: Type.Optional(oneOf(['running', 'succeeded', 'failed', 'abandoned'])),
});
export type StepState = Static<typeof StepState>;

const StepView = Type.Object({
  ...StepState.properties,
  type: oneOf(STEP_TYPES),
  name: Text,
  dependsOn: Type.Array(Text),
  parent: Type.Optional(Text),
  branch: Branch,
  signal: Type.Optional(Text),
  items: Type.Optional(Type.Object({ total: Count, succeeded: Count, failed: Count, running: Count })),
});
export type StepView = Static<typeof StepView>;

export const ItemView = Type.Object({
  index: Count,
  value: Type.Unknown(),
  ...Hiding,
  status: oneOf(['pending', 'running', ...ENDINGS]),
  steps: Type.Array(StepView),
});
export type ItemView = Static<typeof ItemView>;

export const RunResult = Type.Object({
  ...RunSummary.properties,
  variables: Type.Array(ShownVariable),
});
export type RunResult = Static<typeof RunResult>;

export const RunDetails = Type.Object({
  ...RunResult.properties,
  inputs: Type.Array(ShownVariable),
  steps: Type.Array(StepView),
  waiting: Type.Array(Type.Object({ step: Text, signal: Text, dueAt: Time })),
});
export type RunDetails = Static<typeof RunDetails>;

export const LogView = Type.Object({
  id: Text,
  step: Text,
  attempt: Count,
  at: Type.Number(),
  lines: Type.Array(
    Type.Object({
      at: Type.Number(),
      stream: oneOf(['stdout', 'stderr']),
      text: Text,
      unknownOrigin: Type.Optional(
        Type.Literal(true, { description: 'What another step left running may have printed it.' }),
      ),
    }),
  ),
  dropped: Count,
  unfinished: Type.Optional(Type.Literal(true, { description: 'The attempt is still running.' })),
  cutOff: Type.Optional(
    Type.Literal(true, { description: 'Its server stopped while it ran, or is out of touch.' }),
  ),
  error: Type.Optional(Text),
  stack: Type.Optional(Text),
  ...Hiding,
});
export type LogView = Static<typeof LogView>;

export const ScheduleView = Type.Object({
  id: Text,
  template: Type.Unsafe<ProgramReference>({ type: ['integer', 'string'] }),
  cron: Text,
  timezone: Text,
  inputs: Type.Array(ShownVariable),
  overlap: Type.Boolean(),
  createdAt: Type.Number(),
  nextAt: Time,
  lastAt: Time,
  lastProcessId: Type.Optional(Text),
  skipped: Count,
  lastSkippedAt: Time,
  error: Type.Optional(Text),
});
export type ScheduleView = Static<typeof ScheduleView>;

export interface ProgramSummary {
  id: number;
  name: string;
  /** From 1, among the programs of its name. */
  version: number;
  inputs: Parameter[];
  steps: number;
}

export interface ThreadInfo {
  /** The id of its process. */
  id: number;
  /** `ready` has run nothing yet; `idle` has, and may be ended to shrink the pool. */
  state: 'ready' | 'idle' | 'running' | 'ended';
  function?: string;
}

export interface NodeInfo {
  name: string;
  protocols: string[];
  addresses: string[];
  startedAt: number;
  functions: Declaration[];
  load: { runs: number; running: number; queued: number };
  /** Steps that wait on this node, by priority from 1. */
  queues: number[];
  pool: { min: number; max: number };
  threads: ThreadInfo[];
}

/** A message on the WebSocket. */
export type Notification =
  | { type: 'process'; process: RunSummary }
  | { type: 'steps'; processId: string; steps: StepState[] }
  | { type: 'alarm'; alarm: Alarm }
  | { type: 'load'; nodes: NodeInfo[]; queues: { priority: number; depth: number }[]; problem?: string };
