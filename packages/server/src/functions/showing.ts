// Finds what may hold a secret in whatever the server gives out: a reply, a notification or an alarm.
import { isRemark } from '../model/schema.js';

/** Names, ids and statuses are left alone: clients act on them, and a header may well be an ordinary word. */
const FREE_TEXT = new Set(['cause', 'desc', 'error', 'fix', 'message', 'reason', 'stack', 'text']);

function holdsData(key: string, inner: unknown, inProgram: boolean): boolean {
  return key === 'value' || (typeof inner === 'string' && FREE_TEXT.has(key)) || (inProgram && isRemark(key));
}

export function hasData(view: unknown): boolean {
  if (typeof view !== 'object' || view === null) return false;
  return Object.entries(view).some(
    ([key, inner]) => key === 'body' || holdsData(key, inner, false) || hasData(inner),
  );
}

/** A copy with each value and free text passed through `show`. What has a changed `value` is marked `hidden`. */
export function showData(view: unknown, show: (data: unknown) => unknown, inProgram = false): unknown {
  if (typeof view !== 'object' || view === null) return view;
  if (Array.isArray(view)) return view.map((item) => showData(item, show, inProgram));
  const shown = Object.fromEntries(
    Object.entries(view).map(([key, inner]) => [
      key,
      holdsData(key, inner, inProgram) ? show(inner) : showData(inner, show, inProgram || key === 'body'),
    ]),
  );
  return 'value' in view && shown.value !== view.value ? { ...shown, hidden: true } : shown;
}
