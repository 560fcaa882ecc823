// Runs as the API shows them.
import { Type, type Static } from '@sinclair/typebox';
import type { StoredRun } from '../drivers/driver.js';
import type { Layout, Source } from '../programs/layout.js';
import { Variable } from '../programs/program.js';
import { toValues, typeOf, valueOf, type Values } from '../programs/values.js';
import { oneOf } from '../schema.js';
import { currentRecord, isActive, RUN_STATUSES, type Run, type StepRecord } from './records.js';

const Time = Type.Optional(Type.Number({ description: 'Milliseconds since 1970' }));
const Text = Type.String();

export const ProcessSummary = Type.Object({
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
  error: Type.Optional(Type.Object({ step: Text, function: Text, cause: Text })),
});
export type ProcessSummary = Static<typeof ProcessSummary>;

const StepState = Type.Object({
  id: Text,
  status: oneOf([
    'pending',
    'queued',
    'running',
    'suspended',
    'retrying',
    'succeeded',
    'failed',
    'skipped',
    'cancelled',
  ]),
  attempt: Type.Optional(Type.Integer()),
  startedAt: Time,
  endedAt: Time,
  node: Type.Optional(Text),
  error: Type.Optional(Text),
});
export type StepState = Static<typeof StepState>;

const StepView = Type.Object({
  ...StepState.properties,
  type: oneOf(['function', 'join']),
  name: Text,
  dependsOn: Type.Array(Text),
});
export type StepView = Static<typeof StepView>;

export const ProcessView = Type.Object({
  ...ProcessSummary.properties,
  inputs: Type.Array(Variable),
  variables: Type.Array(Variable),
  steps: Type.Array(StepView),
});
export type ProcessView = Static<typeof ProcessView>;

export function summarize(run: Run): ProcessSummary {
  const { id, templateId, name, status, priority, emergency, operatorLevel, operator, maxWaitMs } = run;
  const { generation: retried, createdAt, startedAt, endedAt, error } = run;
  const programs = [{ id: String(templateId), name }];
  const urgency = { priority, emergency, operatorLevel, operator, maxWaitMs };
  return {
    id,
    templateId,
    name,
    programs,
    status,
    ...urgency,
    retried,
    createdAt,
    startedAt,
    endedAt,
    error,
  };
}

export function stepState(id: string, record: StepRecord): StepState {
  const { status, attempt, startedAt, endedAt, node, error } = record;
  return { id, status, attempt: attempt || undefined, startedAt, endedAt, node, error };
}

export function readSource(source: Source, inputs: Values, steps: StoredRun['steps']): unknown {
  if ('value' in source) return source.value;
  if ('input' in source) return valueOf(inputs, source.input);
  return valueOf(steps[source.step]?.outputs ?? {}, source.output);
}

export function viewProcess({ run, inputs, steps: records }: StoredRun, layout: Layout): ProcessView {
  const steps: StepView[] = [];
  const succeeded = (index: number): boolean => steps[index].status === 'succeeded';
  layout.steps.forEach(({ id, function: name }, index) => {
    const requires = layout.plan.requires[index];
    const record = currentRecord(run, records[index]);
    const state: StepState = record ? stepState(id, record) : { id, status: 'pending' };
    // Waiting is not stored, since it follows from the steps before.
    if (!record && isActive(run) && requires.every(succeeded)) state.status = 'queued';
    if (!record && run.status === 'cancelled') state.status = 'cancelled';
    const dependsOn = requires.map((required) => layout.steps[required].id);
    steps.push({ name: name ?? 'join', type: name ? 'function' : 'join', dependsOn, ...state });
  });

  const given = toValues(inputs);
  const variables = new Map(inputs.map((variable) => [variable.name, variable]));
  for (const { name, source, after } of layout.assignments) {
    const value = after.every(succeeded) ? readSource(source, given, records) : undefined;
    if (value !== undefined) variables.set(name, { name, value, type: typeOf(value) });
  }
  return { ...summarize(run), inputs, variables: [...variables.values()], steps };
}
