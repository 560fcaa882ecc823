import { setTimeout as delay } from 'node:timers/promises';
import pLimit, { type LimitFunction } from 'p-limit';

/** A host that takes longer to connect gives its fork to the next, and queues again once it answers. */
const PATIENCE_MS = 1000;
/** With the default five forks, that is ten logins at once. A jump host's sshd starts to drop any more. */
const MAX_LENT = 5;

type Release = () => void;

/** Lets a number of hosts work at once. Tasks that run at once on a host share its fork. */
export class Forks {
  private readonly limit: LimitFunction;
  private readonly lend = pLimit(MAX_LENT);
  /** For each host, how much work has begun and not ended, with a fork or without. */
  private readonly unfinished = new Map<string, number>();
  private readonly claims = new Map<string, { workers: number; granted: Promise<Release> }>();

  /** `onIdle` hears of a host whose work has all ended. */
  constructor(
    count: number,
    private readonly onIdle: (host: string) => void,
  ) {
    this.limit = pLimit(count);
  }

  async hold<Result>(host: string, work: () => Promise<Result>): Promise<Result> {
    this.unfinished.set(host, (this.unfinished.get(host) ?? 0) + 1);
    await this.take(host);
    try {
      return await work();
    } finally {
      this.unfinished.set(host, this.unfinished.get(host)! - 1);
      if (this.unfinished.get(host) === 0) this.onIdle(host);
      this.leave(host);
    }
  }

  /** For work that holds a fork. A silent host thus keeps no other from its turn. */
  async lendWhile(host: string, connecting: Promise<void>): Promise<void> {
    const isSlow = await Promise.race([connecting, delay(PATIENCE_MS, true, { ref: false })]);
    if (!isSlow) return;
    let isWaiting = true;
    let isLent = false;
    void this.lend(async () => {
      if (!isWaiting) return;
      isLent = true;
      this.leave(host);
      await connecting;
    });
    await connecting;
    isWaiting = false;
    if (isLent) await this.take(host);
  }

  private async take(host: string): Promise<void> {
    const claim = this.claims.get(host) ?? {
      workers: 0,
      granted: new Promise<Release>((grant) => void this.limit(() => new Promise<void>(grant))),
    };
    this.claims.set(host, claim);
    claim.workers++;
    await claim.granted;
  }

  private leave(host: string): void {
    const claim = this.claims.get(host)!;
    if (--claim.workers > 0) return;
    this.claims.delete(host);
    void claim.granted.then((release) => release());
  }
}
