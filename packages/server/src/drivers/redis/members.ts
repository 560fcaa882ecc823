import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { StartupError } from '../../model/errors.js';
import { FORMAT_VERSION } from '../../model/records.js';
import type { NodeInfo } from '../../model/views.js';
import type { Host, StepCall } from '../driver.js';
import { refuseUnlessAgreed, termsOf, type Terms } from './agreement.js';
import { RETRY_MS, type Link } from './link.js';

/** A queue that no node has served for this long is removed. */
const ABANDONED_SECONDS = 3600;

/** A node as others know it. Its inbox belongs to the process, so a name that changes hands shares nothing. */
interface Member {
  info: NodeInfo;
  inbox: string;
  terms: Terms;
}

/** The queue of steps that all nodes with the same functions share. One queue, so one order of priorities. */
export function laneOf({ functions }: Pick<NodeInfo, 'functions'>): string | undefined {
  const names = functions.map(({ name }) => name).sort();
  // Jobs of an earlier format stay in their queue, and are removed with it.
  const digest = createHash('sha256')
    .update(JSON.stringify([FORMAT_VERSION, names]))
    .digest('hex');
  return names.length > 0 ? `steps-${digest.slice(0, 16)}` : undefined;
}

/** Which nodes are alive. Each renews an entry that lapses with its lease. */
export class Members {
  /** As of the last refresh. */
  live: NodeInfo[] = [];
  lanes: string[] = [];
  private lanesByFunction = new Map<string, string[]>();
  private byName = new Map<string, Member>();
  private left = false;

  constructor(
    private readonly link: Link,
    private readonly host: Host,
  ) {}

  async join(): Promise<void> {
    const { name, leaseMs } = this.link.settings;
    await this.compareWithOthers();
    // The name may be held by this node's own killed predecessor, whose entry soon lapses.
    const deadline = Date.now() + leaseMs + RETRY_MS;
    for (let late = false; !(await this.announce()); late = Date.now() > deadline) {
      if (late) throw new StartupError(`A live node is already named ${name}. Choose another --name.`);
      await sleep(RETRY_MS);
    }
    // Another may have joined at the same moment.
    await this.compareWithOthers();
  }

  private async compareWithOthers(): Promise<void> {
    const { settings } = this.link;
    const askedAt = Date.now();
    const own = this.host.describe().queues.length;
    const other = (await this.refresh()).find(({ queues }) => queues.length !== own);
    if (other) {
      const theirs = (other.queues.length + 1) / 2;
      throw new StartupError(
        `This node has ${settings.operatorLevels} operator levels, but ${other.name} has ${theirs}. They must agree.`,
      );
    }
    for (const [name, { terms }] of this.byName)
      if (name !== settings.name) refuseUnlessAgreed(settings, name, terms, askedAt);
  }

  /** Tells whether this node still holds its name. */
  async announce(): Promise<boolean> {
    if (this.left) return true;
    const info = this.host.describe();
    const entry = {
      name: info.name,
      inbox: this.link.inbox,
      member: JSON.stringify({
        info,
        inbox: this.link.inbox,
        terms: termsOf(this.link.settings),
      } satisfies Member),
      leaseMs: this.link.settings.leaseMs,
      queues: [this.link.inbox, laneOf(info)].filter(Boolean),
    };
    return (await this.link.script('announce', entry)) === 1;
  }

  async leave(): Promise<void> {
    this.left = true;
    await this.link.script('leave', { name: this.link.settings.name, inbox: this.link.inbox });
  }

  async refresh(): Promise<NodeInfo[]> {
    const members = (await this.link.script<string[]>('nodes', 0)).map((text) => JSON.parse(text) as Member);
    const self = members.find(({ inbox }) => inbox === this.link.inbox);
    if (self) self.info = this.host.describe();
    this.byName = new Map(members.map((member) => [member.info.name, member]));
    this.live = members.map(({ info }) => info).sort((a, b) => (a.name < b.name ? -1 : 1));
    const served = new Map(this.live.map((node) => [laneOf(node), node.functions]));
    this.lanes = [...served.keys()].filter((lane) => lane !== undefined).sort();
    this.lanesByFunction = new Map();
    for (const lane of this.lanes) {
      for (const { name } of served.get(lane)!) {
        this.lanesByFunction.set(name, [...(this.lanesByFunction.get(name) ?? []), lane]);
      }
    }
    return this.live;
  }

  /** The queues from which a live node would take this call. */
  queuesFor({ function: name, node }: StepCall): string[] {
    if (node === undefined) return this.lanesByFunction.get(name) ?? [];
    const member = this.byName.get(node);
    return member?.info.functions.some((local) => local.name === name) ? [member.inbox] : [];
  }

  inboxOf(node: string): string | undefined {
    return this.byName.get(node)?.inbox;
  }

  async removeAbandonedQueues(): Promise<void> {
    for (const name of await this.link.script<string[]>('abandonedQueues', ABANDONED_SECONDS)) {
      await this.link.ask(async (redis) => {
        await this.link.queue(name).obliterate({ force: true });
        await redis.zrem(`${this.link.prefix}served`, name);
      });
    }
  }
}
