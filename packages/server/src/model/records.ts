// What the store holds. A change to any of these shapes, or to a layout's order, needs a new format version.
import type { Outcome, Secret } from './declaration.js';
import type { Origin } from './origins.js';
import type { Variable } from './program.js';
import type { BodyName } from './statement.js';
import type { Urgency } from './urgency.js';
import type { Values } from './values.js';

export const FORMAT_VERSION = 2;

export const RUN_STATUSES = ['created', 'queued', 'running', 'succeeded', 'failed', 'cancelled'] as const;
export type RunStatus = (typeof RUN_STATUSES)[number];

export interface Failure {
  step: string;
  function: string;
  cause: string;
}

/** A failure as a `catch` reads it, with what its function said. */
export interface Caught extends Failure {
  origins?: Origin[];
}

/** One execution of a saved program. */
export interface Run extends Urgency {
  id: string;
  programId: number;
  name: string;
  status: RunStatus;
  /** How often it has been retried by request. */
  generation: number;
  /** Callback ids are derived from this. It never leaves the store. */
  secret: string;
  emergency: boolean;
  operatorLevel: number;
  operator?: string;
  scheduleId?: string;
  createdAt: number;
  startedAt?: number;
  endedAt?: number;
  error?: Failure;
  /** It was cancelled, and has yet to end. */
  cancelling?: true;
  /** Its undos are running, and this is what follows them. */
  undoing?: 'to end' | 'to retry';
  undoError?: Failure;
  /** The headers that a result has given back. Steps read them as they are, and nothing shows them. */
  secrets?: Secret[];
  /** What its registered functions were sent. Another of them may quote these, or one that has been registered anew. */
  sentHeaders?: [service: string, name: string, value: string][];
}

export function isActive({ status }: Run): boolean {
  return status === 'queued' || status === 'running';
}

/** When the retention of a run began. An active run is kept for as long as it takes. */
export function restingSince(run: Run): number | undefined {
  return isActive(run) ? undefined : (run.endedAt ?? run.createdAt);
}

export const ENDINGS = ['succeeded', 'failed', 'skipped', 'cancelled'] as const;
export type Ending = (typeof ENDINGS)[number];
export const UNDER_WAY = ['queued', 'running', 'suspended', 'retrying', 'sleeping', 'waiting'] as const;

/** What a service has been sent under a step's present callback id. */
export interface CallbackSeries {
  /** How many ids the step had before this one. Each was ended by an error. */
  number: number;
  /** Of the run, if a retry has ids of its own. */
  generation?: number;
  /** Earlier attempts that were given up with no callback, so that an error may still come for each. */
  owed: number;
  /** Digests of the errors that were put down to those, and the text of the last. */
  heard: string[];
  lastError?: string;
  lastOrigins?: Origin[];
}

export interface StepRecord {
  status: Ending | (typeof UNDER_WAY)[number];
  generation: number;
  /** From 1, and counted on through retries of the run. */
  attempt: number;
  /** Failed attempts in this generation. */
  failures?: number;
  /** When it times out, wakes or starts again. */
  dueAt?: number;
  startedAt?: number;
  endedAt?: number;
  node?: string;
  outputs?: Values;
  /** By output, for those that have any. */
  origins?: Record<string, Origin[]>;
  error?: string;

  /** The body that an `if` chose, or that a `try` has got to. */
  taken?: BodyName;
  /** How many items an `each` has. */
  items?: number;
  /** It is `abandoned` if a cancellation was forced before it could finish. */
  undo?: 'running' | 'succeeded' | 'failed' | 'abandoned';
  /** It was undone, or read what was, so a retry of the run starts it afresh. */
  repeat?: true;

  // The rest passes from each record of a step to the next.
  /** How often it has been started afresh. Each round is new work, and has ids of its own. */
  round?: number;
  /** The callback ids whose successes it has used, each as its `turnOf`. */
  used?: string[];
  series?: CallbackSeries;
  /** The failure that a `try` caught. It stands until something in the body is to be repeated. */
  caught?: Caught;
  /** The signals that it has used up, each as its `identityOf`. */
  signals?: string[];
  /** The `digest` of each of those that has one, by its identity. */
  signalDigests?: Record<string, string>;
}

export function hasEnded(record: StepRecord | undefined): record is StepRecord & { status: Ending } {
  return ENDINGS.includes(record?.status as Ending);
}

/** A retry of the run keeps the steps that succeeded, and starts the others afresh. */
export function currentRecord(run: Run, record: StepRecord | undefined): StepRecord | undefined {
  if (record?.repeat) return undefined;
  return record?.status === 'succeeded' || record?.generation === run.generation ? record : undefined;
}

interface AboutStep {
  /** The step's key. */
  step: string;
  round?: number;
}

interface AboutAttempt extends AboutStep {
  attempt: number;
  node?: string;
  startedAt?: number;
}

export interface OutcomeMessage extends AboutAttempt {
  kind: 'outcome';
  outcome: Outcome;
  /** The node that ran it has stored its log and its error. */
  logged?: boolean;
}

export interface CallbackMessage extends AboutStep {
  kind: 'callback';
  series: number;
  /** Known only if the service gave it back. */
  attempt?: number;
  outcome: Outcome;
  /** The same for an error that is sent again. Absent from a success. */
  digest?: string;
  /** Set if a retry of the run has ids of its own, and so no use for this. */
  generation?: number;
}

export interface SignalMessage {
  kind: 'signal';
  /** Sorts by the time of sending. */
  id: string;
  idempotencyKey?: string;
  name: string;
  value: unknown;
  /** Of the value, if its sender gave one and an idempotency key. */
  digest?: string;
  /** The id of the one step that may take it. */
  to?: string;
  /** Set if its sender waits to hear whether it counted, so that no later wait takes it after a refusal. */
  generation?: number;
  /** With that: whether the run was finishing its undos for a retry, after which their waits may come again. */
  beforeRetry?: boolean;
}

export interface CancelMessage {
  kind: 'cancel';
  generation: number;
  /** It waits for no step and no undo. */
  force?: boolean;
}

export type StepMessage = OutcomeMessage | CallbackMessage | ({ kind: 'running' } & AboutAttempt);
export type Message = StepMessage | SignalMessage | CancelMessage;

export function outcomeKey({ step, attempt }: AboutAttempt): string {
  return `outcome-${step}-${attempt}`;
}

export function successKey({ step, round = 0, generation }: AboutStep & { generation?: number }): string {
  return `callback-${step}-${round}-success${generation ?? ''}`;
}

/** What tells one of a step's callback ids from the others. */
export function turnOf({
  round = 0,
  series,
  generation = 0,
}: Pick<CallbackMessage, 'round' | 'series' | 'generation'>): string {
  return `${round}_${series}_${generation}`;
}

/** The same for a signal that is sent again under its idempotency key. */
export function identityOf({ id, idempotencyKey, name, to }: SignalMessage): string {
  return idempotencyKey === undefined ? id : JSON.stringify([idempotencyKey, name, to]);
}

/** Whether a signal has the idempotency key of one with this digest, but another value. */
export function contradicts({ digest }: SignalMessage, first: string | undefined): boolean {
  return digest !== undefined && digest !== first;
}

/** Of the messages with one key, the first counts. One with no key is only news, and is not stored. */
export function keyOf(message: Message): string | undefined {
  switch (message.kind) {
    case 'cancel':
      return `cancel-${message.generation}${message.force ? '-force' : ''}`;
    case 'outcome':
      return outcomeKey(message);
    case 'callback':
      if (!message.digest) return successKey(message);
      return `callback-${message.step}-${message.round ?? 0}-${message.digest}`;
    case 'signal':
      return `signal-${identityOf(message)}-${message.generation ?? ''}${message.beforeRetry ? '-undo' : ''}`;
    case 'running':
      return undefined;
  }
}

export interface Alarm extends Failure {
  id: string;
  at: number;
  /** Empty, as are the step and the function, when a schedule could not start a run. */
  processId: string;
  scheduleId?: string;
  program: string;
  message: string;
  acknowledged: boolean;
  /** The whole cause of an alarm from format 1 that has no run, and so no log to keep it in. */
  withheld?: { cause: string; origins: Origin[] };
  /** Absent when no webhook is configured. */
  delivery?: { status: 'pending' | 'delivered' | 'failed'; attempts: number; dueAt?: number; error?: string };
}

/** A program's id, or a name for its newest version. */
export type ProgramReference = number | string;

export interface Schedule {
  id: string;
  program: ProgramReference;
  cron: string;
  timezone: string;
  inputs: Variable[];
  /** Whether a tick makes a run while the last one is still active. */
  overlap: boolean;
  operatorLevel: number;
  operator?: string;
  createdAt: number;
  /** Absent when no tick is left. */
  nextAt?: number;
  lastAt?: number;
  lastRunId?: string;
  skipped: number;
  lastSkippedAt?: number;
  /** Why the last tick made no run. */
  error?: string;
}
