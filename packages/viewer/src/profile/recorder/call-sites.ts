/**
 * The frames that led to the present call of `callee`, the innermost first, or nothing if the app has locked `Error`.
 * Its properties are swapped and not assigned, so that no formatter, getter or setter of the app's is run.
 */
export function callSites(
  callee: (...args: never[]) => unknown,
  limit: number,
): NodeJS.CallSite[] | undefined {
  const undoFormat = swap('prepareStackTrace', (_: Error, sites: NodeJS.CallSite[]) => sites);
  const undoLimit = swap('stackTraceLimit', limit);
  const site: { stack?: unknown } = {};
  if (undoFormat && undoLimit) Error.captureStackTrace(site, callee);
  const { stack } = site;
  undoFormat?.();
  undoLimit?.();
  return Array.isArray(stack) ? (stack as NodeJS.CallSite[]) : undefined;
}

function swap(name: keyof ErrorConstructor, value: unknown): (() => void) | undefined {
  const original = Object.getOwnPropertyDescriptor(Error, name);
  if (!Reflect.defineProperty(Error, name, { value, configurable: true })) return undefined;
  return () =>
    original ? Object.defineProperty(Error, name, original) : Reflect.deleteProperty(Error, name);
}
