import { createHash, createHmac, randomUUID, timingSafeEqual } from 'node:crypto';
import { turnOf, type Run } from '../model/records.js';

let lastTick = 0;

const tickText = (tick: number): string => tick.toString(36).padStart(11, '0');

/** Unique across nodes, and sorts by the time that it was made. */
export function newId(): string {
  lastTick = Math.max(lastTick + 1, Date.now() * 1000);
  return tickText(lastTick) + randomUUID().slice(-9);
}

/** When an id was made. */
export function timeOf(id: string): number {
  return Math.floor(parseInt(id.slice(0, 11), 36) / 1000);
}

/** The range of the ids that start with some text, and were made from one time to another. */
export function idRange(start = '', from?: number, to?: number): { from: string; before: string } {
  const lowest = [start, from === undefined ? '' : tickText(from * 1000)].sort()[1];
  const beyond = [`${start}~`, to === undefined ? '~' : tickText((to + 1) * 1000)].sort()[0];
  return { from: lowest, before: beyond };
}

/** Which requests a callback answers. */
export interface CallbackAddress {
  step: string;
  round?: number;
  series: number;
  /** Of the run, if a retry has ids of its own. */
  generation?: number;
}

/** The id names its step, so no index is needed, and only who knows the run's secret can make it. */
export function callbackId({ id, secret }: Run, to: CallbackAddress): string {
  const address = to.round || to.series || to.generation ? `${to.step}_${turnOf(to)}` : to.step;
  return `${id}-${address}-${createHmac('sha256', secret).update(address).digest('hex').slice(0, 32)}`;
}

export function parseCallbackId(id: string): ({ runId: string } & CallbackAddress) | undefined {
  const match = /^([a-z0-9]{20})-([\d.]{1,250})(?:_(\d{1,9})_(\d{1,9})_(\d{1,9}))?-[a-f0-9]{32}$/.exec(id);
  if (!match) return undefined;
  return {
    runId: match[1],
    step: match[2],
    round: Number(match[3]) || undefined,
    series: Number(match[4] ?? 0),
    generation: Number(match[5] ?? 0),
  };
}

/** `address` must be what `parseCallbackId` made of `id`. */
export function isCallbackId(id: string, run: Run, address: CallbackAddress): boolean {
  const expected = callbackId(run, address);
  return id.length === expected.length && timingSafeEqual(Buffer.from(id), Buffer.from(expected));
}

/** Tells whether a message says the same as an earlier one. */
export function digestOf(parts: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('base64url').slice(0, 16);
}
