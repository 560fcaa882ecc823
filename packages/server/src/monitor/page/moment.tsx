import type { VNode } from 'preact';

/** A moment: its time of day, and its date too unless that is today. */
export function Moment({ at }: { at: number }): VNode {
  const date = new Date(at);
  const today = date.toDateString() === new Date().toDateString();
  return (
    <time dateTime={date.toISOString()}>{today ? date.toLocaleTimeString() : date.toLocaleString()}</time>
  );
}
