// Under any V8 flag, Node compiles its own modules anew, which adds a third to a thread's start.
import { setFlagsFromString } from 'node:v8';

const FLAG = '--max-old-space-size=';

/** This thread's heap has its size by now. */
export function clearHeapFlag(): void {
  setFlagsFromString(`${FLAG}0`);
}

/** Workers that users' code starts get the size of their heaps from it. */
export function restoreHeapFlag(): void {
  process.execArgv.filter((flag) => flag.startsWith(FLAG)).forEach(setFlagsFromString);
}
