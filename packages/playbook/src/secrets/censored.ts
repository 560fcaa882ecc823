import { Deferred, evaluate, type Templated } from '../template/deferred.js';
import { LazyDict, lazyList, WatchedDict } from '../template/lazy.js';
import type { Scope } from '../template/scope.js';
import { Time, toText, type Dict, type Live } from '../template/value.js';
import type { Provenance } from './provenance.js';
import { isUnmistakable, MIN_DERIVED_LENGTH } from './spellings.js';

/** The fields of a result that tell how the task went, or describe a file. */
const OPEN_FIELDS = new Set(
  `rc start end delta attempts retries elapsed status started finished skip_reason skipped_reason false_condition
  ansible_loop_var ansible_index_var path dest src state mode owner group uid gid size stat`.split(/\s+/),
);
/** Our own words, which many other tasks say too. */
const STOCK_MESSAGE = /^(non-zero return code|All items (completed|skipped)|One or more items failed)$/;
/** These repeat the task's arguments, most of which are ordinary words. */
const ECHOING_FIELDS = new Set(['cmd', 'invocation', 'ansible_loop']);

/** The same value, which tells of each text, number and key when that is read. */
function watched(value: Live, onText: (text: string) => void, onKey = onText): Live {
  const inner = (item: Live | undefined): Live => watched(item!, onText, onKey);
  if (Array.isArray(value)) return lazyList(value.length, (index) => inner(value[index]));
  if (value instanceof Map)
    return new WatchedDict(
      [...value.keys()],
      (key) => inner(value.get(key)),
      (key) => onKey(String(key)),
    );
  if (['string', 'bigint', 'number'].includes(typeof value) || value instanceof Time) onText(toText(value));
  return value;
}

function secretOnceRead(value: Live, provenance: Provenance): Live {
  return watched(
    value,
    (text) => provenance.addCensored(text),
    (key) => provenance.own.addCensored(key),
  );
}

/** What a task under `no_log` has set. As in a Vault file, each part is a secret once it is read. */
export class Censored extends Deferred {
  constructor(readonly value: Templated) {
    super();
  }

  evaluate(scope: Scope): Live {
    return secretOnceRead(evaluate(this.value, scope), scope.provenance);
  }
}

/** The same for its result. */
export class CensoredResult extends Deferred {
  constructor(private readonly result: Dict) {
    super();
  }

  evaluate({ provenance }: Scope): Live {
    const fieldsOf = (result: Dict): Live =>
      new LazyDict(result.keys(), (key) => {
        const value = result.get(key)!;
        if (OPEN_FIELDS.has(String(key)) || (key === 'msg' && STOCK_MESSAGE.test(toText(value))))
          return value;
        if (ECHOING_FIELDS.has(String(key)) || key === result.get('ansible_loop_var'))
          return watched(value, (text) => provenance.own.addCensored(text));
        if (key !== 'results' || !Array.isArray(value)) return secretOnceRead(value, provenance);
        return lazyList(value.length, (index) => {
          const item = value[index];
          return item instanceof Map ? fieldsOf(item) : secretOnceRead(item, provenance);
        });
      });
    return fieldsOf(this.result);
  }
}

/** What a task under `no_log` has printed or read may be on its host, for any later task to come across. */
export function censorOutput(result: Dict, isRegistered: boolean, { ofRun }: Provenance): void {
  for (const [key, value] of result) {
    if ((key !== 'stdout' && key !== 'content') || typeof value !== 'string') continue;
    const text = (
      result.get('encoding') === 'base64' ? Buffer.from(value, 'base64').toString() : value
    ).trim();
    if (isUnmistakable(text)) ofRun.addCensored(text);
    else if (isRegistered && text.length >= MIN_DERIVED_LENGTH) ofRun.sent.add(text);
  }
}
