// What outlives a body is there in each later call, so no trial shows that a branch has changed it.
import { isInstrumentation, isNative, sourceOf, wordsOf } from './function-source.js';
import type { Inspector } from './inspection.js';
import { hasOwnKind, partsOf } from './reach.js';
import { isFromBuilder } from './references.js';

/** Of a longer list or table, only the size and so many parts are compared. */
const MOST_PARTS = 200;
const MOST_VALUES = 20_000;
const MOST_FUNCTIONS = 50;

type Named = [name: string, value: unknown];

/** The plain values that the user's own code reaches from `roots`, by the variable that leads to each. */
function measure(inspector: Inspector, roots: Named[]): Map<string, unknown[]> {
  const measures = new Map<string, unknown[]>();
  const seen = new Set<unknown>();
  const reached = [...roots];
  let functions = 0;
  for (const [name, value] of reached) {
    const noted = measures.get(name) ?? measures.set(name, []).get(name)!;
    // A helper may keep `steps`, or a reference, for the next one.
    if (isFromBuilder(value) || value === undefined || seen.has(value)) continue;
    if (Object(value) !== value) noted.push(value);
    else if (reached.length < MOST_VALUES) {
      seen.add(value);
      if (typeof value !== 'function') {
        const parts = ownDataOf(inspector, value as object);
        noted.push(parts.length);
        reached.push(...parts.slice(0, MOST_PARTS).map((part): Named => [name, part]));
      } else if (functions++ < MOST_FUNCTIONS) reached.push(...variablesOf(inspector, value));
    }
  }
  return measures;
}

function variablesOf(inspector: Inspector, code: object): Named[] {
  const source = sourceOf(code);
  if (isNative(source)) return [['this', inspector.bindingOf(code)]];
  if (inspector.isOfLibrary(code)) return [];
  return [...inspector.closureOf(code, wordsOf(source))].filter(([name]) => !isInstrumentation(name));
}

/** A library's objects, such as a logger, keep counts and caches of their own. */
function ownDataOf(inspector: Inspector, value: object): unknown[] {
  const kind: unknown = Reflect.getPrototypeOf(value)?.constructor;
  const isForeign = hasOwnKind(value) && typeof kind === 'function' && inspector.isOfLibrary(kind);
  return isForeign || ArrayBuffer.isView(value) ? [] : [...partsOf(value)];
}

/** Gives a function that names a variable which has changed since. */
export function rememberState(inspector: Inspector, body: object, owner: unknown): () => string | undefined {
  const roots: Named[] = [
    ['', body],
    ['this', owner],
  ];
  const before = measure(inspector, roots);
  const differs = ([name, now]: [string, unknown[]]): boolean => {
    const then = before.get(name) ?? [];
    return then.length !== now.length || then.some((value, at) => !Object.is(value, now[at]));
  };
  return () => [...measure(inspector, roots)].find(differs)?.[0];
}
