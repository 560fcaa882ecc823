// Finds what may hold a secret in whatever the server gives out: a reply, a notification or an alarm.
import { isRemark } from '../model/schema.js';

/** Names, ids and statuses are left alone: clients act on them, and a header may well be an ordinary word. */
const FREE_TEXT = new Set(['cause', 'desc', 'error', 'fix', 'message', 'reason', 'stack', 'text']);

/** What is of no use once a part of it is hidden. A path names the keys of a value. */
const isValue = (key: string, inProgram: boolean): boolean =>
  key === 'value' || (inProgram && key === 'path');

function holdsData(key: string, inner: unknown, inProgram: boolean): boolean {
  return (
    isValue(key, inProgram) ||
    (typeof inner === 'string' && FREE_TEXT.has(key)) ||
    (inProgram && isRemark(key))
  );
}

export function hasData(view: unknown): boolean {
  if (typeof view !== 'object' || view === null) return false;
  return Object.entries(view).some(
    ([key, inner]) => key === 'body' || holdsData(key, inner, false) || hasData(inner),
  );
}

/** A copy with each value and free text passed through `show`. What has a changed value is marked `hidden`. */
export function showData(view: unknown, show: (data: unknown) => unknown, inProgram = false): unknown {
  if (typeof view !== 'object' || view === null) return view;
  if (Array.isArray(view)) return view.map((item) => showData(item, show, inProgram));
  const shown = Object.fromEntries(
    Object.entries(view).map(([key, inner]) => [
      key,
      holdsData(key, inner, inProgram) ? show(inner) : showData(inner, show, inProgram || key === 'body'),
    ]),
  );
  const isChanged = Object.entries(view).some(
    ([key, inner]) => isValue(key, inProgram) && shown[key] !== inner,
  );
  return isChanged ? { ...shown, hidden: true } : shown;
}
