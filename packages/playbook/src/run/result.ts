import { MAX_OUTPUT_BYTES, MIB } from '../limits.js';
import { dict, TemplateError, type Dict, type Scalar, type Value } from '../template/value.js';

export type Status = 'ok' | 'changed' | 'skipped' | 'failed' | 'unreachable';

/** How a task ended on one host. */
export interface Outcome {
  status: Status;
  /** It failed, and `ignore_errors` lets the host go on. */
  ignored?: boolean;
  /** What `register` stores. */
  result: Dict;
}

export function statusOf(result: Dict): Status {
  return (
    (['unreachable', 'failed', 'skipped', 'changed'] as const).find((key) => result.get(key) === true) ?? 'ok'
  );
}

export function failure(message: string): Dict {
  return dict({ failed: true, msg: message, changed: false });
}

export function skipped(reason: string): Dict {
  return dict({ changed: false, skipped: true, skip_reason: reason });
}

/** A result with output that was cut off, which an expression must not mistake for the whole. */
export class TruncatedResult extends Map<Scalar, Value> {
  override get(key: Scalar): Value | undefined {
    const stream = /^(stdout|stderr)(_lines)?$/.exec(String(key))?.[1];
    if (stream && this.has(`${stream}_truncated`)) {
      throw new TemplateError(
        `${stream} was truncated at ${MAX_OUTPUT_BYTES / MIB} MiB; send output this large to a file`,
      );
    }
    return super.get(key);
  }
}
