import { newIdempotencyKey } from '../model/idempotency-key.js';
import { toValues, type Values } from '../model/values.js';
import type { Connection } from './connection.js';
import type { Exactly } from './references.js';
import { checkValue } from './scope.js';
import type { Failure, Signal } from './steps.js';

export interface RunState {
  id: string;
  name: string;
  status: 'created' | 'queued' | 'running' | 'succeeded' | 'failed' | 'cancelled';
  createdAt: number;
  startedAt?: number;
  endedAt?: number;
  error?: Failure;
  /** A value is `hidden` if `[hidden]` stands for a secret in it or, with a `reason`, for all of it. */
  variables: { name: string; value?: unknown; hidden?: true; reason?: string }[];
}

/** A run failed, or was cancelled. */
export class RunError extends Error {
  override readonly name: string = 'RunError';

  constructor(readonly run: RunState) {
    const { name, id, status, error } = run;
    const ending =
      status === 'failed' && error
        ? `failed at step ${error.step} (${error.function}): ${error.cause}`
        : `was ${status}`;
    super(`The run ${id} of ${name} ${ending}`);
  }
}

/** A run succeeded, but some of its result is hidden, and so is not what its type says. */
export class HiddenResultError<Result = unknown> extends Error {
  override readonly name: string = 'HiddenResultError';

  constructor(
    readonly run: RunState,
    /** With `[hidden]` in place of each part that is not shown. */
    readonly result: Result,
    reason = 'It holds a secret header. If that is no secret, register it under "publicHeaders".',
  ) {
    super(`The run ${run.id} of ${run.name} succeeded, but its result is hidden. ${reason}`);
  }
}

const RESULT_WAIT_MS = 25_000;

/** One run of a program, which the protocol calls a process. */
export class Run<Result = Record<string, unknown>> {
  constructor(
    readonly id: string,
    private readonly connection: Connection,
    private readonly resultOf: (variables: Record<string, unknown>) => Result,
  ) {}

  /** Waits for the run's end, also through a restart of the server. Aborting `signal` only stops the waiting. */
  async result({ signal }: { signal?: AbortSignal } = {}): Promise<Result> {
    for (;;) {
      const state = await this.connection.request<RunState>(
        'GET',
        this.path(`result?wait=${RESULT_WAIT_MS}`),
        { signal },
      );
      if (state.status === 'succeeded') return this.wholeResult(state);
      if (state.status === 'failed' || state.status === 'cancelled') throw new RunError(state);
    }
  }

  /** The run as it is now. */
  state(): Promise<RunState> {
    return this.connection.request('GET', this.path('result?wait=0'));
  }

  /** Answers a `wait` step. A signal that comes before its step is kept. */
  async signal<T>(name: Signal<T>, value: Exactly<T>): Promise<void> {
    checkValue(value ?? null, `The value of the signal "${name}"`);
    const body = { name, value: value ?? null, idempotencyKey: newIdempotencyKey() };
    await this.connection.request('POST', this.path('signal'), { body, repeatable: true });
  }

  /** With `force`, the run ends at once, and what has not been undone stays done. */
  async cancel(options?: { force?: boolean }): Promise<void> {
    await this.connection.request('POST', this.path('cancel'), { body: options });
  }

  /** Takes a failed run on from the steps that did not succeed. */
  async retry(): Promise<void> {
    await this.connection.request('POST', this.path('retry'));
  }

  private wholeResult(state: RunState): Result {
    const result = this.resultOf(toValues(state.variables));
    // Each hidden variable stands for itself here, which tells those that the program returns. The others do no harm.
    const marked = state.variables.map((variable) => ({ ...variable, value: variable.hidden && variable }));
    const returned: unknown = this.resultOf(toValues(marked));
    const parts = new Set([returned, ...Object.values((returned ?? {}) as Values)]);
    const hidden = state.variables.find((variable) => parts.has(variable));
    if (hidden) throw new HiddenResultError(state, result, hidden.reason);
    return result;
  }

  private path(rest: string): string {
    return `process/${encodeURIComponent(this.id)}/${rest}`;
  }
}
