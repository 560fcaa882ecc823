// Takes secrets out of text and values. Hide first, and cut afterwards.
import type { Fault, Secret } from '../model/declaration.js';
import { whyHidden, type Speaker } from '../model/origins.js';
import { findSpans, HIDDEN, patternOf, SHORTEST_ANYWHERE, type Secrets, type Span } from './secret-forms.js';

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

export function hide(secrets: Secrets, text: string): string {
  return hideInPart(secrets, text, [0, text.length]);
}

/** An error without what it quotes of its function, if that comes from `origin`. */
export function withoutQuote({ error, summary }: Fault, origin: Speaker | undefined, advice = ''): string {
  return origin && summary ? `${summary}: ${HIDDEN} (${whyHidden(origin)}${advice})` : error;
}

/** A value as it may be shown, which is the very same one if nothing in it is hidden. */
export function hideInValue(secrets: Secrets, value: unknown): unknown {
  if (!secrets) return value;
  const named = secrets.flatMap((secret) =>
    typeof secret === 'string' || !('name' in secret)
      ? []
      : { ...secret, name: new RegExp(`${patternOf(secret.name)}$`, 'iu') },
  );

  /** `labels` may name it: its key, the item before it in a list, or the `name` or `key` beside it. */
  const show = (value: unknown, labels: unknown[]): unknown => {
    if (value === null) return value;
    if (Array.isArray(value)) {
      const items = value.map((item, index) => show(item, index === 0 ? labels : [value[index - 1]]));
      return items.every((item, index) => item === value[index]) ? value : items;
    }
    if (typeof value === 'object') return showObject(value as Record<string, unknown>);
    const text = `${value as string | number | boolean}`;
    const isLabel = (name: RegExp): boolean =>
      labels.some((label) => typeof label === 'string' && name.test(label));
    if (named.some((secret) => secret.value === text && isLabel(secret.name))) return HIDDEN;
    if (typeof value === 'string') return hide(secrets, value);
    // A short secret counts only as the whole number.
    const isSecret = ([start, end]: Span): boolean => end - start >= Math.min(text.length, SHORTEST_ANYWHERE);
    return typeof value === 'number' && findSpans(secrets, text).some(isSecret) ? HIDDEN : value;
  };

  const showObject = (object: Record<string, unknown>): unknown => {
    const shown = new Map<string, unknown>();
    let isSame = true;
    for (const [key, inner] of Object.entries(object)) {
      let shownKey = hide(secrets, key);
      if (shown.has(shownKey)) shownKey += ` ${shown.size + 1}`;
      shown.set(shownKey, show(inner, /^values?$/i.test(key) ? Object.values(object) : [key]));
      isSame &&= shownKey === key && shown.get(key) === inner;
    }
    return isSame ? object : Object.fromEntries(shown);
  };
  return show(value, []);
}
