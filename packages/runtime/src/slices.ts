import { after } from './platform.js';

const SLICE_MS = 5;

/** Gives a function to await before a piece of work. It lets the event loop run whenever a slice is used up. */
export function createSlicer(): () => Promise<void> {
  let sliceEnd = 0;
  let lastTurn = Promise.resolve();
  // A caller awaits its turn before the next is chained on, so its work is done when the clock is next read.
  return () =>
    (lastTurn = lastTurn.then(async () => {
      if (Date.now() < sliceEnd) return;
      await new Promise<void>((resolve) => after(0, resolve));
      sliceEnd = Date.now() + SLICE_MS;
    }));
}
