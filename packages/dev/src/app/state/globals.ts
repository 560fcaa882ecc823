import { createRequire, isBuiltin } from 'node:module';

/** The name under which to give a snapshot the globals, so that it calls each by its own. */
export const GLOBAL = 'a global';

/** Those that JavaScript and Node provide. Some load a library when they are first read. */
export const STOCK_GLOBALS = new Set<PropertyKey>(Reflect.ownKeys(globalThis));

/** Objects of JavaScript's and Node's own. An app may patch them, but keeps no state behind them. */
export const stock = new WeakSet<object>([
  process,
  Error,
  Object.prototype,
  Array.prototype,
  Function.prototype,
]);

const require = createRequire(import.meta.url);
const loadedByNode = Reflect.get(process, 'moduleLoadList') as string[];
let noted = 0;

function addToStock(value: unknown): void {
  if (value === globalThis || Object(value) !== value) return;
  stock.add(value as object);
  if (typeof value === 'function' && value.prototype) stock.add(value.prototype as object);
}

/** Adds the exports of the modules that Node has loaded since the last call. */
export function noteBuiltins(): void {
  for (; noted < loadedByNode.length; noted++) {
    const name = loadedByNode[noted].replace('NativeModule ', 'node:');
    if (!isBuiltin(name)) continue;
    const exports = require(name) as object;
    if (exports === process) continue;
    addToStock(exports);
    for (const { value } of Object.values(Object.getOwnPropertyDescriptors(exports))) addToStock(value);
  }
}

/** What code with these words can change without importing anything. */
export function globalsFor(words: Set<string>): [name: string, value: object][] {
  const named = Object.defineProperty({}, Symbol.toStringTag, { value: 'Module' });
  const offer = (name: string, get: () => unknown): object => Object.defineProperty(named, name, { get });
  for (const word of words) {
    if (!STOCK_GLOBALS.has(word)) continue;
    addToStock(Reflect.get(globalThis, word));
    offer(word, () => Reflect.get(globalThis, word));
  }
  offer('process.env', () => process.env);
  return [
    [GLOBAL, globalThis],
    [GLOBAL, named],
    ['process', Reflect.get(process, '_events') as object],
  ];
}
