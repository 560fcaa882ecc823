import { AT_ONCE } from '@factotum/runtime/trace/format';
import type { Readiness, Unanswered } from '../journal.js';
import { idleTime, now, offTheClock } from './clock.js';
import type { Ledger } from './ledger.js';
import { LikeRequests } from './like-requests.js';
import { Peers, type Connection } from './peers.js';
import type { TimerSites } from './timer-sites.js';

const DUE = Symbol('due');
const SINCE = Symbol('since');
const ASKED = Symbol('asked');
const REPEATS = Symbol('repeats');
const SITE = Symbol('site');
const TYPE = Symbol('type');
const HEARD = Symbol('heard');
/** The types of resource that call back once, for what was asked of the system as they were made. */
const REQUEST = /^(Timeout|Immediate|PROCESSWRAP|QUERYWRAP)$|REQ|CONNECTWRAP$/;
/** The types whose native code goes on by itself between callbacks, whenever the thread is free. */
const STEPWISE = /^(WRITEWRAP|SHUTDOWNWRAP|QUERYWRAP|HTTP2SESSION|HTTP2STREAM)$/;
/** A write that took more microseconds than this did not go out at once. */
const LONG_WRITE = 1000;
/** An IP address of this machine, or the path of a socket or pipe. */
const LOCAL_ADDRESS = /^(127\.|::1$|::ffff:127\.)|[\\/]/;

/** What Node calls back: a timer, a tick, a socket or a request. */
export interface Awaited extends Connection {
  [DUE]?: number;
  /** When it was made or last written to. */
  [SINCE]?: number;
  /** Its next callback answers what was asked just then. */
  [ASKED]?: boolean;
  /** Its task has asked the like many times. */
  [REPEATS]?: boolean;
  [SITE]?: number;
  [TYPE]?: string;
  /** The poll that led to its last callback, and when that one's wait was last seen not to be over. */
  [HEARD]?: { loops: number; notBefore: number };
  /** A timer's delay, which is also here if it is an interval. */
  _idleTimeout?: number;
  _repeat?: number | null;
  fd?: number;
  /** Where a request connects to. */
  address?: string;
  /** The socket that a write is to. */
  handle?: Awaited;
}

/** What a socket has beyond its typings. */
interface NodeSocket {
  _handle?: Awaited;
  connecting: boolean;
  /** Its TLS handshake is over. */
  _secureEstablished?: boolean;
  /** How much is being written. */
  writableLength: number;
  _writeGeneric?: (this: NodeSocket, ...args: unknown[]) => unknown;
}

/** Tells when the wait for a callback began and when it was over, which is sooner than the callback if the thread was busy. */
export class ReadinessWatcher {
  /** Read now, or a timer that came first would pass for a poll, and seem to show that no wait had ended by then. */
  private loops = loopCount();
  private seesWrites = false;
  /** When the event loop last asked the system what is ready, and when it did so before that. */
  private polledAt = now();
  private polledBefore = this.polledAt;
  /** The last poll that found nothing ready, and so had to wait. */
  private idledAt = this.polledAt;
  private idled = idleTime();
  private readonly requests = new LikeRequests();
  /** The sockets that were asked something and have not called back since, and all child processes, since those may leave daemons. */
  readonly unanswered = new Map<Awaited, Unanswered>();
  private readonly peers = new Peers();

  constructor(
    private readonly sites: TimerSites,
    private readonly ledger: Ledger,
  ) {}

  created(resource: Awaited, type: string, task: string | undefined): void {
    if (type === 'TickObject' || type === 'Microtask') {
      resource[DUE] = AT_ONCE;
      return;
    }
    if (type === 'Timeout' && task !== undefined) resource[SITE] = offTheClock(() => this.sites.here(task));
    resource[SINCE] = now();
    resource[TYPE] = type;
    resource[ASKED] = REQUEST.test(type);
    if (type === 'PROCESSWRAP') this.unanswered.set(resource, { task, start: now() });
    if (type === 'Timeout') resource[DUE] = now() + (resource._idleTimeout ?? 0) * 1000;
    else if (type === 'Immediate') resource[DUE] = now();
    else if (resource[ASKED]) resource[REPEATS] = this.requests.repeats(task, type);
    else if (type === 'TCPWRAP' || type === 'PIPEWRAP') this.watchWrites();
  }

  /** Call it as each callback of the event loop begins. */
  of(resource: Awaited): Readiness {
    const { [DUE]: due, [SINCE]: since, _idleTimeout: delay, address = '' } = resource;
    if (due === AT_ONCE) return { due };
    this.notePoll();
    if (resource[TYPE] !== 'PROCESSWRAP') this.unanswered.delete(resource);
    const orLater = resource[ASKED] ? undefined : true;
    const repeats = resource[REPEATS] || undefined;
    resource[DUE] = resource[ASKED] = resource[REPEATS] = undefined;
    if (resource._repeat && due !== undefined) return { due, since, repeats: true };
    if (due !== undefined) return { due, since, site: resource[SITE] };
    // An interval's later rounds each follow from the one before.
    if (delay !== undefined) return {};
    const stepwise = isStepwise(resource) || undefined;
    // The wait for the answer to a long write may begin only with its end.
    if (resource[TYPE] === 'WRITEWRAP' && resource.handle && now() - since! > LONG_WRITE)
      resource.handle[ASKED] = undefined;
    if (this.loops === undefined) return { since, orLater, stepwise, repeats };
    // The system makes a local connection by itself and at once, unless it has to try again.
    if (since !== undefined && since >= this.polledBefore && LOCAL_ADDRESS.test(address))
      return { due: since, since, repeats };
    // One poll hands over only so much. What comes by the next, such as a socket's end, may have been there as long.
    const heard = resource[HEARD];
    const notBefore = orLater && heard && this.loops - heard.loops <= 1 ? heard.notBefore : this.polledBefore;
    resource[HEARD] = { loops: this.loops, notBefore };
    const behind = orLater ? undefined : this.peers.requestBehind(resource, notBefore, this.polledAt);
    const busySince = this.idledAt < this.polledAt ? this.idledAt : undefined;
    return { due: this.polledAt, notBefore, busySince, since, orLater, stepwise, repeats, behind };
  }

  /** The wait for a socket's answer begins with a write, which makes no resource unless it has to wait itself. */
  watchWrites(): void {
    if (this.seesWrites) return;
    this.seesWrites = true;
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- The app has most likely loaded it by now.
    const { prototype } = (require('node:net') as { Socket: { prototype: NodeSocket } }).Socket;
    const write = prototype._writeGeneric;
    if (!write) return;
    const ask = (handle: Awaited, length: number): void => {
      const [task, at] = [this.ledger.holder?.task, now()];
      handle[SINCE] = at;
      handle[ASKED] = true;
      if (!isOwnOutput(handle) && !this.unanswered.has(handle))
        this.unanswered.set(handle, { task, start: at });
      handle[REPEATS] = this.requests.repeats(task, length);
      this.peers.wrote(handle, { task, at });
    };
    prototype._writeGeneric = function (...args) {
      // A write that is too early comes here again once the socket has connected.
      if (this._handle && !this.connecting) ask(this._handle, this.writableLength);
      return write.apply(this, args);
    };
  }

  private notePoll(): void {
    const loops = loopCount();
    if (loops === this.loops) return;
    this.loops = loops;
    this.polledBefore = this.polledAt;
    this.polledAt = now();
    const idled = idleTime();
    if (idled > this.idled) this.idledAt = this.polledAt;
    this.idled = idled;
  }
}

/** libuv counts a loop just before it polls. Node tells that count from 20.18 on. */
function loopCount(): number | undefined {
  const { nodeTiming } = performance as { nodeTiming?: { uvMetricsInfo?: { loopCount: number } } };
  return nodeTiming?.uvMetricsInfo?.loopCount;
}

/** Nothing answers what goes to the standard output or error. */
const isOwnOutput = ({ fd }: Awaited): boolean => fd === 1 || fd === 2;

function isStepwise(resource: Awaited): boolean {
  if (resource[TYPE] !== 'TLSWRAP') return STEPWISE.test(resource[TYPE] ?? '');
  const owner = Object.getOwnPropertySymbols(resource).find(
    ({ description }) => description === 'owner_symbol',
  );
  const socket = owner && (Reflect.get(resource, owner) as NodeSocket | undefined);
  return !socket?._secureEstablished;
}
