import { setFlagsFromString } from 'node:v8';

const FLAG = '--max-old-space-size=';

/**
 * Under any V8 flag, Node compiles its own modules anew, which doubles the time that a worker takes to start.
 * This thread's heap has its size by now, and later workers get theirs because the flag is set again.
 */
export function withoutHeapFlag<Result>(startWorker: () => Result): Result {
  const given = process.execArgv.filter((flag) => flag.startsWith(FLAG));
  setFlagsFromString(`${FLAG}0`);
  try {
    return startWorker();
  } finally {
    given.forEach(setFlagsFromString);
  }
}
