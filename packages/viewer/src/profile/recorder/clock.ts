/** The global is a getter, which is slow, and which an app may replace. */
const clock = performance as typeof performance & { nodeTiming: { idleTime: number } };
let ownTime = 0;

/** Microseconds since the process began, less those that the recorder is known to have taken. */
export function now(): number {
  return Math.round((clock.now() - ownTime) * 1000);
}

/** For how long the event loop has had nothing to do, all told. */
export function idleTime(): number {
  return clock.nodeTiming.idleTime;
}

/** Stops the clock for work that the app would not have done. */
export function offTheClock<Result>(work: () => Result): Result {
  const start = clock.now();
  const before = ownTime;
  try {
    return work();
  } finally {
    // Any such work inside this one is counted here, and only here.
    ownTime = before + clock.now() - start;
  }
}
