import { isUtf8 } from 'node:buffer';
import type { JobOutcome } from '../../connection/index.js';
import { MAX_OUTPUT_BYTES, MIB } from '../../limits.js';
import { splitLines, stripEnd } from '../../template/python-text.js';
import { dict, TemplateError, type Dict, type Scalar, type Value } from '../../template/value.js';
import { ActionError } from '../action.js';

const STREAMS = ['stdout', 'stderr'] as const;
/** What can be wrong with a stream, by the end of the field that says so. */
const FLAWS = {
  truncated: `was truncated at ${MAX_OUTPUT_BYTES / MIB} MiB; send output this large to a file`,
  not_utf8: 'is not UTF-8 text; pass such output through base64 or iconv',
};

/** A result with output that is not what the command wrote, which an expression must not mistake for it. */
class FlawedResult extends Map<Scalar, Value> {
  override get(key: Scalar): Value | undefined {
    const stream = /^(stdout|stderr)(_lines)?$/.exec(String(key))?.[1];
    for (const [flaw, problem] of Object.entries(FLAWS))
      if (stream && this.has(`${stream}_${flaw}`)) throw new TemplateError(`${stream} ${problem}`);
    return super.get(key);
  }
}

/** For the actions that are modules in Ansible, which takes only text from one. */
export function needText(result: Dict): Dict {
  const stream = STREAMS.find((name) => result.has(`${name}_not_utf8`));
  if (stream) throw new ActionError(`The command has run, but its ${stream} ${FLAWS.not_utf8}.`);
  return result;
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
  let isFlawed = false;
  for (const stream of STREAMS) {
    const { bytes, truncated } = outcome[stream];
    const text = stripEnd(bytes.toString(), strip ? '\r\n' : '');
    result.set(stream, text).set(`${stream}_lines`, splitLines(text));
    if (!truncated && isUtf8(bytes)) continue;
    result.set(`${stream}_${truncated ? 'truncated' : 'not_utf8'}`, true);
    isFlawed = true;
  }
  return isFlawed ? new FlawedResult(result) : result;
}
