import { CensoredResult } from '../secrets/censored.js';
import { Provenance } from '../secrets/provenance.js';
import type { Secrets } from '../secrets/secrets.js';
import type { FinalValues } from '../template/scope.js';
import { dict, type Dict } from '../template/value.js';

export type Status = 'ok' | 'changed' | 'skipped' | 'failed' | 'unreachable';

/** How a task, or one item of its loop, ended on one host. */
export interface Outcome {
  status: Status;
  /** What `register` stores. */
  result: Dict;
  /** `ignore_errors` or `ignore_unreachable` lets the host go on. */
  ignored?: boolean;
  /** It failed, and a `rescue` awaits the host. */
  rescued?: boolean;
  noLog?: boolean;
  /** The task says `no_log: false`. */
  showsCensored?: boolean;
  /** What the task has taken from secrets. */
  provenance?: Provenance;
  /** The host that did the work, under `delegate_to`. */
  delegate?: string;
  /** Picks what is printed of the result even without `--verbose`. */
  show?: (result: Dict) => Dict | undefined;
  /** It ran with `--diff`, or with the keyword `diff`. */
  showsDiff?: boolean;
  /** It sums up a loop, whose items were each told of. */
  isLoop?: boolean;
}

const CENSORED =
  "the output has been hidden due to the fact that 'no_log: true' was specified for this result";

export function statusOf(result: Dict): Status {
  return (
    (['unreachable', 'failed', 'skipped', 'changed'] as const).find((key) => result.get(key) === true) ?? 'ok'
  );
}

export function outcomeOf(result: Dict): Outcome {
  return { status: statusOf(result), result };
}

export const stops = ({ status, ignored }: Outcome): boolean =>
  (status === 'failed' || status === 'unreachable') && !ignored;
export const succeeded = ({ status }: Outcome): boolean => status === 'ok' || status === 'changed';

export function failure(message: string): Dict {
  return dict({ failed: true, msg: message, changed: false });
}

export function skipped(reason: string): Dict {
  return dict({ changed: false, skipped: true, skip_reason: reason });
}

/** Makes an outcome's result a variable. */
export function keepResult(
  variables: FinalValues,
  name: string,
  { result, provenance, noLog }: Outcome,
): void {
  variables.keep(name, result, provenance!, noLog ? new CensoredResult(result) : undefined);
}

/** What decides which parts of an outcome are shown. */
export function hiderOf({ provenance, showsCensored }: Outcome, secrets: Secrets): Provenance {
  const all = provenance ?? new Provenance(secrets);
  return showsCensored ? all.withoutCensored() : all;
}

/** An outcome as it may be shown or saved. */
export function disclosed(outcome: Outcome, secrets: Secrets): Outcome {
  const { result, noLog } = outcome;
  const provenance = hiderOf(outcome, secrets);
  const delegate = outcome.delegate && provenance.hide(outcome.delegate);
  if (!noLog) return { ...outcome, delegate, result: provenance.hideInResult(result) };
  return {
    ...outcome,
    delegate,
    show: undefined,
    result: dict({ censored: CENSORED, changed: result.get('changed') === true }),
  };
}
