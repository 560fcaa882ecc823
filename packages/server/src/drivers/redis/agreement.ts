import { StartupError } from '../../model/errors.js';
import { areEqual } from '../../model/values.js';
import type { Settings } from '../../settings.js';

/** Any node may own a run or do the chores, so with these apart, chance would decide what is retried, kept and sent. */
const SHARED = [
  'retentionMs',
  'alarmWebhook',
  'onFailure',
  'functionTimeoutMs',
  'callbackTimeoutMs',
] as const;
const MAX_SKEW_MS = 5000;

/** What a node tells the others, for them to compare with their own. */
export interface Terms {
  settings: Pick<Settings, (typeof SHARED)[number] | 'leaseMs'>;
  /** By its own clock. They lapse `leaseMs` later. */
  toldAt: number;
}

export function termsOf(settings: Settings): Terms {
  const told = Object.fromEntries([...SHARED, 'leaseMs' as const].map((key) => [key, settings[key]]));
  return { settings: told as Terms['settings'], toldAt: Date.now() };
}

/** `askedAt` is when this node asked for the terms of the `other`. */
export function refuseUnlessAgreed(own: Settings, other: string, terms: Terms, askedAt: number): void {
  const key = SHARED.find((key) => !areEqual(own[key], terms.settings[key]));
  if (key) {
    throw new StartupError(
      `This node's "${key}" differs from that of ${other}. They must agree: to change it, stop all nodes first.`,
    );
  }
  const ahead = askedAt - terms.toldAt - terms.settings.leaseMs;
  const skew = Math.max(ahead, terms.toldAt - Date.now());
  if (skew > MAX_SKEW_MS) {
    const how = `at least ${Math.floor(skew / 1000)} s ${ahead > 0 ? 'ahead of' : 'behind'}`;
    throw new StartupError(`This node's clock is ${how} that of ${other}. Set both by NTP.`);
  }
}
