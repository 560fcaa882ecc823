import { keyOf, type Message } from '../../model/records.js';
import { receiptOf, type Receipt } from '../driver.js';
import { Batcher } from './batcher.js';
import type { Link } from './link.js';

export interface Letter {
  runId: string;
  message: Message;
}

/** `first` came earlier under the same key. `woken` is the run's entry among the unclaimed, if it was parked. */
type Route = [receipt: Receipt, owner: string | null, first: string | null, woken: string | null];

interface Recipients {
  here(letter: Letter): void;
  /** Runs that have no owner, since they were parked until now. */
  woken(runs: [id: string, entry: string][]): Promise<void>;
}

/**
 * Carries messages to a run's owner. Each is first stored with the run, where the next owner would find it,
 * and then put on the present owner's queue: one hop, whichever node it came to.
 */
export class Mail {
  private readonly outgoing = new Batcher<Letter, Receipt>(
    (letters) => this.post(letters),
    ({ message }) => message,
  );

  constructor(
    private readonly link: Link,
    private readonly recipients: Recipients,
  ) {}

  send(runId: string, message: Message): Promise<Receipt> {
    return this.outgoing.add({ runId, message });
  }

  private async post(letters: Letter[]): Promise<Receipt[]> {
    const routes = await this.link.script<Route[]>(
      'post',
      letters.map(({ runId: id, message }) => {
        const key = keyOf(message);
        const signal = message.kind === 'signal';
        return { id, key, json: key && JSON.stringify(message), signal, digest: signal && message.digest };
      }),
    );
    const byOwner = new Map<string, Letter[]>();
    const woken: [string, string][] = [];
    const receipts = routes.map(([receipt]) => receipt);
    routes.forEach(([receipt, owner, first, entry], index) => {
      if (receipt !== 'stored') return;
      // The first sender may have died before it told the owner, so a duplicate passes the first one on.
      const letter = first ? { ...letters[index], message: JSON.parse(first) as Message } : letters[index];
      receipts[index] = receiptOf(letters[index].message, letter.message);
      if (entry !== null) woken.push([letter.runId, entry]);
      else if (owner === this.link.inbox) this.recipients.here(letter);
      else if (owner !== null) {
        if (!byOwner.has(owner)) byOwner.set(owner, []);
        byOwner.get(owner)!.push(letter);
      }
    });
    await this.recipients.woken(woken);
    await this.link.ask(() =>
      Promise.all(Array.from(byOwner, ([owner, bundle]) => this.link.queue(owner).add('letters', bundle))),
    );
    return receipts;
  }
}
