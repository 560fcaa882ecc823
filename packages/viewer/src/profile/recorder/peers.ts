/** A request that came this many microseconds after another did not merely run beside it. */
const LATER = 10_000;
/** An answer follows on a later request if it is within this share of the whole wait from it. */
const CLOSE = 0.25;

/** A socket's native side. A pipe has no `getpeername`. */
export interface Connection {
  getpeername?(address: { port?: number }): number;
}

interface Write {
  task: string | undefined;
  at: number;
}

/** Notes who writes to each server, since that may hold one task's answer until another's request, as for a lock. */
export class Peers {
  /** For each port, the last write of each of the last two tasks to write there, the latest first. */
  private readonly byPort = new Map<number | undefined, Write[]>();
  private readonly sockets = new WeakMap<Connection, { writes: Write[]; last: Write }>();

  wrote(socket: Connection, last: Write): void {
    const writes = this.sockets.get(socket)?.writes ?? this.writesToPeerOf(socket);
    if (!writes) return;
    if (writes.length > 0 && writes[0].task !== last.task) writes[1] = writes[0];
    writes[0] = last;
    this.sockets.set(socket, { writes, last });
  }

  /** When another task made the request that this socket's answer followed on, if one did. The answer came between two times. */
  requestBehind(socket: Connection, notBefore: number, due: number): number | undefined {
    const { writes, last } = this.sockets.get(socket) ?? {};
    const other = writes?.find(({ task }) => task !== last!.task);
    if (!other || other.at - last!.at < LATER) return undefined;
    const doubt = Math.max(due - other.at, other.at - notBefore);
    return doubt < (due - last!.at) * CLOSE ? other.at : undefined;
  }

  private writesToPeerOf(socket: Connection): Write[] | undefined {
    const address: { port?: number } = {};
    // It fails until the socket has connected.
    if (socket.getpeername?.(address)) return undefined;
    if (!this.byPort.has(address.port)) this.byPort.set(address.port, []);
    return this.byPort.get(address.port);
  }
}
