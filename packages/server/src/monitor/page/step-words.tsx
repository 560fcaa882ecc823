import { count, formatDuration, type TaskState } from '@factotum/viewer/browser/index';
import type { VNode } from 'preact';
import type { RunSummary, StepView } from '../../model/views.js';
import { describeMoment } from './moment.js';

export const STATE_OF: Record<StepView['status'], TaskState> = {
  pending: 'waiting',
  queued: 'queued',
  running: 'running',
  suspended: 'suspended',
  sleeping: 'suspended',
  waiting: 'suspended',
  retrying: 'queued',
  succeeded: 'succeeded',
  failed: 'failed',
  undone: 'cancelled',
  skipped: 'skipped',
  cancelled: 'cancelled',
};

export function StatusTag({ status }: { status: StepView['status'] }): VNode {
  return (
    <span class="tag" data-state={STATE_OF[status]}>
      {status}
    </span>
  );
}

export function stepLabel({ id, name, type }: StepView): string {
  if (type === 'join') return 'join';
  return `${id} · ${type === 'wait' ? `wait for ${name}` : name}`;
}

/** The few words under a step's name. */
export function stepNote({ type, status, items, taken, undo, dueAt }: StepView): string {
  if (undo === 'running') return 'being undone';
  if (undo === 'failed') return 'its undo failed';
  if (undo === 'abandoned') return 'not undone';
  if (status === 'sleeping' && dueAt !== undefined) return `until ${describeMoment(dueAt)}`;
  if (items)
    return `${items.succeeded.toLocaleString('en')} of ${count(items.total, 'item')}${items.failed > 0 ? `, ${items.failed} failed` : ''}`;
  if (type === 'if' && taken) return `took its ${taken}`;
  return taken === 'catch' ? 'caught a failure' : status;
}

export function took({ startedAt, endedAt }: { startedAt?: number; endedAt?: number }): string | undefined {
  return startedAt && endedAt ? formatDuration(endedAt - startedAt) : undefined;
}

export function abridge(value: unknown, length: number): string {
  const text = JSON.stringify(value) ?? '';
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

export function describeStatus({ status, cancelling, undoing }: RunSummary): string {
  if (status !== 'running') return status;
  return cancelling ? 'cancelling' : undoing ? 'undoing' : status;
}
