// What a body returns, and how the step around it passes that on.
import { isLostValue, lostValue, noValue, whyNoValue } from './no-value.js';
import { isFromBuilder, referTo, targetOf, use } from './references.js';
import type { Scope, Statement } from './scope.js';

/** A body that has been written, and what it returned. */
export interface Written {
  code: object;
  scope: Scope;
  returned: unknown;
  /** Not counting those that only copy what it returns. */
  hasSteps: boolean;
}

/** Stands for the keys that a reference may have, beside those that another body names. */
const REST = '…';

/** The body that an `if` without an else has there. */
export const NO_ELSE = (): void => undefined;

const callResults = new WeakSet<object>();

export const markCallResult = (result: object): void => void callResults.add(result);

export const isCallResult = (value: unknown): boolean => callResults.has(value as object);

/** The names of what a body returned, or `'one'` for a single value. A bare call, as in `() => call(…)`, is nothing. */
export function shapeOf(returned: unknown): 'one' | string[] | undefined {
  if (isLostValue(returned)) return 'one';
  if (returned === undefined || isCallResult(returned) || whyNoValue(returned)) return undefined;
  if (targetOf(returned) || typeof returned !== 'object' || returned === null) return 'one';
  // An array, a date or a map is not made of named values.
  return Object.prototype.toString.call(returned) === '[object Object]' ? Object.keys(returned) : 'one';
}

export const holdsReference = (returned: unknown): boolean =>
  isFromBuilder(returned) || Object.values(returned ?? {}).some(isFromBuilder);

/** As `() => names.map((name) => call.Ping({ name }))` does, whose array nobody wants. */
function listsOnlySteps(returned: unknown): boolean {
  return (
    Array.isArray(returned) && returned.every((item) => shapeOf(item) === undefined || listsOnlySteps(item))
  );
}

const isValue = (returned: unknown): boolean =>
  shapeOf(returned) !== undefined &&
  !(listsOnlySteps(returned) && (returned as unknown[]).flat(Infinity).length > 0);

/** Gives references, in `scope`, to what the bodies of a step return. Each that is read is added to its `outputs`. */
export function exportFrom(bodies: Written[], label: string, scope: Scope, outputs: Statement[]): unknown {
  const exportAs = (name: string, pick: (returned: unknown) => unknown): object => {
    let inner: string | undefined;
    const assignTo = (assign: string): void => {
      if (inner === undefined) {
        inner = scope.newName(`${name}.inside`);
        for (const body of bodies) body.scope.bind(inner, pick(body.returned), `What the ${label} returns`);
      }
      outputs.push({ name: inner, assign });
    };
    const variable = scope.declare(name, assignTo);
    // Whether a missing part makes the try recover must not depend on what later steps read.
    if (label === 'try' && targetOf(pick(bodies[0].returned))?.path.length) variable.name();
    return referTo(variable);
  };

  const values = bodies.map(({ returned }) => returned);
  if (!values.every(isValue)) {
    const reason = `Each body of that ${label} must return a value. A call alone is none: name an output, such as .return.`;
    return values.some(isValue) && !bodies.some(({ code }) => code === NO_ELSE)
      ? lostValue(reason)
      : noValue(reason);
  }
  const objects = values.filter((value) => shapeOf(value) !== 'one') as Statement[];
  const singles = values.filter((value) => shapeOf(value) === 'one');
  // A plain object beside a reference is a default for the whole of it.
  if (singles.length > 0 && !(singles.every(targetOf) && objects.some(holdsReference))) {
    const whole = exportAs(label, (returned) => returned);
    if (values.every(listsOnlySteps)) use(whole);
    return whole;
  }

  const exportKey = (name: string): object =>
    objects.every((object) => Object.hasOwn(object, name))
      ? exportAs(name, (returned) => (returned as Statement)[name])
      : noValue(
          `Only one body of that ${label} returns "${name}". Give both the same keys, or take the others by name.`,
        );
  const exported = Object.fromEntries(
    [...new Set(objects.flatMap(Object.keys))].map((name) => [name, exportKey(name)]),
  );
  if (singles.length > 0)
    exported[REST] = noValue(
      `One body of that ${label} returns a reference, which may have more keys. Take the parts by name.`,
    );
  return exported;
}
