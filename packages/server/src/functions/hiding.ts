// Takes secrets out of text and values. Hide first, and cut afterwards.
import type { Secret } from '../model/declaration.js';
import { keepOrdinaryWords } from './error-words.js';
import { hideKeyHints } from './key-hints.js';
import {
  findSpans,
  HIDDEN,
  isKeyForm,
  patternOf,
  SHORTEST_ANYWHERE,
  type Secrets,
  type Span,
} from './secret-forms.js';

const ADVICE =
  ' (What might be part of a key is hidden. If the function never quotes one, register it with "trustReplies": true.)';

/** A part of the text, without the secrets that reach into it. */
export function hideInPart(secrets: Secrets, text: string, [from, to]: Span): string {
  let shown = '';
  for (const [start, end] of findSpans(secrets, text)) {
    if (end <= from || start >= to) continue;
    shown += text.slice(from, start) + HIDDEN;
    from = end;
  }
  return shown + text.slice(from, to);
}

export function joinSecrets(known: Secrets = [], more: Secrets = []): Secret[] {
  return [...new Map([...known, ...more].map((secret) => [JSON.stringify(secret), secret])).values()];
}

export const withoutForms = (secrets: readonly Secret[]): Secret[] =>
  secrets.filter((secret) => !isKeyForm(secret));

export function hide(secrets: Secrets, text: string): string {
  return hideInPart(secrets, text, [0, text.length]);
}

/** For the error of a function that had these secrets, and may quote one cut short. */
export function hideInError(secrets: Secrets, text: string, refusesKey = false): string {
  const keys = secrets?.filter(isKeyForm) ?? [];
  const shown = hide(secrets, text);
  return keys.length > 0 ? keepOrdinaryWords(shown, keys, refusesKey) : shown;
}

/** A service's or an API's error as it is shown, after `cut`. It says so if more than secrets has gone. */
export function quoteError(
  secrets: Secrets,
  error: string,
  cut: (text: string) => string,
  refusesKey = false,
): string {
  const shown = hideInError(secrets, error, refusesKey);
  return cut(shown) + (shown === hide(secrets, error) ? '' : ADVICE);
}

/** A value as it may be shown, which is the very same one if nothing in it is hidden. */
export function hideInValue(secrets: Secrets, value: unknown): unknown {
  if (!secrets) return value;
  const named = secrets.flatMap((secret) =>
    typeof secret === 'string' || !('name' in secret)
      ? []
      : { ...secret, name: new RegExp(`${patternOf(secret.name)}$`, 'iu') },
  );
  const keys = secrets.filter(isKeyForm);
  const showText = (text: string, name: string): string =>
    keys.length > 0 ? hideKeyHints(hide(secrets, text), name, keys) : hide(secrets, text);

  /** `labels` may name it: its key, the item before it in a list, or the `name` or `key` beside it. `path` ends in the keys that lead to it. */
  const show = (value: unknown, labels: unknown[], path: string[]): unknown => {
    if (value === null) return value;
    if (Array.isArray(value)) {
      const items = value.map((item, index) => show(item, index === 0 ? labels : [value[index - 1]], path));
      return items.every((item, index) => item === value[index]) ? value : items;
    }
    if (typeof value === 'object') return showObject(value as Record<string, unknown>, path.at(-1) ?? '');
    const text = `${value as string | number | boolean}`;
    const isLabel = (name: RegExp): boolean =>
      labels.some((label) => typeof label === 'string' && name.test(label));
    if (named.some((secret) => secret.value === text && isLabel(secret.name))) return HIDDEN;
    if (typeof value === 'string') return showText(value, path.join(' '));
    // A short secret counts only as the whole number.
    const isSecret = ([start, end]: Span): boolean => end - start >= Math.min(text.length, SHORTEST_ANYWHERE);
    return typeof value === 'number' && findSpans(secrets, text).some(isSecret) ? HIDDEN : value;
  };

  const showObject = (object: Record<string, unknown>, name: string): unknown => {
    const shown = new Map<string, unknown>();
    let isSame = true;
    for (const [key, inner] of Object.entries(object)) {
      let shownKey = showText(key, '');
      if (shown.has(shownKey)) shownKey += ` ${shown.size + 1}`;
      const isValue = /^values?$/i.test(key);
      // As in `{ name: 'X-Api-Key', value }`.
      const ownName = isValue && typeof object.name === 'string' ? object.name : key;
      shown.set(shownKey, show(inner, isValue ? Object.values(object) : [key], [name, ownName]));
      isSame &&= shownKey === key && shown.get(key) === inner;
    }
    return isSame ? object : Object.fromEntries(shown);
  };
  return show(value, [], []);
}
