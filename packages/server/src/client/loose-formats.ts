// A date formatter's `format` reads the clock if it is given nothing. Kept on its own, it can be neither wrapped nor
// given a breakpoint, so it has to be found.
import { isNative, sourceOf, wordsOf } from './function-source.js';
import type { Inspector } from './inspection.js';
import { isProxy, partsOf } from './reach.js';

/** So does a promise's `resolve`, or the `format` for numbers. */
function looksLikeFormat(code: { name: string; length: number }): boolean {
  return code.name === '' && code.length === 1 && isNative(sourceOf(code));
}

function formatOf(formatter: object): unknown {
  try {
    return Reflect.get(Intl.DateTimeFormat.prototype, 'format', formatter);
  } catch {
    // It only inherits from a formatter's prototype.
    return undefined;
  }
}

/** `reached` has functions, each with the variable that leads to it. Gives the first variable that leads to such a `format`. */
export function findLooseFormat(inspector: Inspector, reached: Map<unknown, string>): string | undefined {
  const all = new Map(reached);
  let formats: Set<unknown> | undefined;
  for (const [code, name] of all) {
    if (typeof code !== 'function' || isProxy(code)) continue;
    if (looksLikeFormat(code)) {
      formats ??= new Set(inspector.instancesOf(Intl.DateTimeFormat.prototype).map(formatOf));
      if (formats.has(code)) return name;
    } else if (inspector.isOfLibrary(code) && inspector.fileMentions(code, 'DateTimeFormat')) {
      for (const variable of inspector.closureOf(code, wordsOf(sourceOf(code))).values()) {
        const parts = Object(variable) === variable ? partsOf(variable as object) : [];
        for (const part of [variable, ...parts]) if (!all.has(part)) all.set(part, name);
      }
    }
  }
  return undefined;
}
