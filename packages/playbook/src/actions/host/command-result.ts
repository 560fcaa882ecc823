import type { JobOutcome } from '../../connection/index.js';
import { MAX_OUTPUT_BYTES, MIB } from '../../limits.js';
import { splitLines, stripEnd } from '../../template/python-text.js';
import { dict, TemplateError, type Dict, type Scalar, type Value } from '../../template/value.js';

/** A result with output that was cut off, which an expression must not mistake for the whole. */
class TruncatedResult extends Map<Scalar, Value> {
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

/** The result of a command that ran, with these further fields. */
export function commandResult(
  outcome: JobOutcome,
  strip: boolean,
  further: Record<string, Value> = {},
): Dict {
  const failed = outcome.status !== 0;
  // As Python tells it: minus the signal.
  const rc = BigInt(outcome.wasKilled ? 128 - outcome.status : outcome.status);
  const result = dict({ changed: true, failed, rc, ...further });
  if (failed) result.set('msg', 'non-zero return code');
  for (const stream of ['stdout', 'stderr'] as const) {
    const text = stripEnd(outcome[stream].bytes.toString(), strip ? '\r\n' : '');
    result.set(stream, text).set(`${stream}_lines`, splitLines(text));
    if (outcome[stream].truncated) result.set(`${stream}_truncated`, true);
  }
  return outcome.stdout.truncated || outcome.stderr.truncated ? new TruncatedResult(result) : result;
}
