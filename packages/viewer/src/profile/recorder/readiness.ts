import { AT_ONCE } from '@factotum/runtime/trace/format';
import type { Readiness } from '../journal.js';
import { now } from './clock.js';

const DUE = Symbol('due');
const CONNECTING_SINCE = Symbol('connecting since');
/** An IP address of this machine, or the path of a socket or pipe. */
const LOCAL_ADDRESS = /^(127\.|::1$|::ffff:127\.)|[\\/]/;

/** What Node calls back: a timer, a tick, a socket or a request. */
export interface Awaited {
  [DUE]?: number;
  [CONNECTING_SINCE]?: number;
  /** A timer's delay. */
  _idleTimeout?: number;
  /** Where a request connects to. */
  address?: string;
}

/** Tells when the wait for a callback was over, which is sooner than the callback if the thread was busy. */
export class ReadinessWatcher {
  private loops?: number;
  /** When the event loop last asked the system what is ready, and when it did so before that. */
  private polledAt = now();
  private polledBefore = this.polledAt;

  created(resource: Awaited, type: string): void {
    if (type === 'TickObject' || type === 'Microtask') resource[DUE] = AT_ONCE;
    else if (type === 'Timeout') resource[DUE] = now() + (resource._idleTimeout ?? 0) * 1000;
    else if (type === 'Immediate') resource[DUE] = now();
    else if (type.endsWith('CONNECTWRAP')) resource[CONNECTING_SINCE] = now();
  }

  /** Call it as each callback of the event loop begins. */
  of(resource: Awaited): Readiness | undefined {
    const { [DUE]: due, [CONNECTING_SINCE]: since, _idleTimeout: delay, address = '' } = resource;
    if (due === AT_ONCE) return { due };
    this.notePoll();
    if (due !== undefined) {
      // An interval is due at that time only once.
      resource[DUE] = undefined;
      return { due };
    }
    if (this.loops === undefined || delay !== undefined) return undefined;
    // The system makes a local connection by itself and at once, unless it has to try again.
    if (since !== undefined && since >= this.polledBefore && LOCAL_ADDRESS.test(address))
      return { due: since };
    return { due: this.polledAt, notBefore: this.polledBefore };
  }

  /** libuv counts a loop just before it polls. Node tells that count from 20.18 on. */
  private notePoll(): void {
    const { nodeTiming } = performance as { nodeTiming?: { uvMetricsInfo?: { loopCount: number } } };
    const loops = nodeTiming?.uvMetricsInfo?.loopCount;
    if (loops === this.loops) return;
    this.loops = loops;
    this.polledBefore = this.polledAt;
    this.polledAt = now();
  }
}
