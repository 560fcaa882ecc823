import { COMPOUND, PublicWords, WORD } from './public-words.js';
import { hideWordsAt, type Span } from './masks.js';
import { MIN_UNMISTAKABLE_LENGTH, Spellings } from './spellings.js';

/** A longer secret is no password, and its words are looked for line by line. */
const MAX_SPLIT_LENGTH = 200;
/** Where a shell cuts a text that it is given without quotes. */
const SHELL_BREAK = /[\s&;|<>()`$'"\\]+/;

/** The secrets that have gone to hosts. From then on, any host's answer may hold them in a shape of its own. */
export class Sent {
  private readonly known = new Set<string>();
  /** What the tasks that are at work on hosts have read. They may read more until they end. */
  private readonly underWay = new Set<ReadonlySet<string>>();
  /** How much of each has been added. */
  private readonly settled = new WeakMap<ReadonlySet<string>, number>();
  /** Those of Vault files. They count only as words of their own. */
  readonly settings = new Spellings();
  private readonly short = new Spellings({ anywhere: true });
  private readonly pieces = new Spellings();

  constructor(readonly publicWords = new PublicWords()) {}

  /** Hears that a task which has read these works on a host, until the function that this gives is called. */
  begin(read: ReadonlySet<string>): () => void {
    this.underWay.add(read);
    return () => {
      this.settle();
      this.underWay.delete(read);
    };
  }

  /** Whether there is anything to look for in an answer that comes now. */
  get isEmpty(): boolean {
    this.settle();
    return this.short.texts.size + this.settings.texts.size + this.pieces.texts.size === 0;
  }

  hide(text: string): string {
    const spans = this.short.spansIn(text);
    const carried = spans.length > 0 ? this.withoutPublic(spans, text) : [];
    return hideWordsAt(text, [...carried, ...this.settings.spansIn(text), ...this.pieces.spansIn(text)]);
  }

  /** Whether binary data, which has no words, holds a short one. */
  isAmong(data: string): boolean {
    return this.short.isIn(data);
  }

  without(isSpared: (secret: string) => boolean): Sent {
    const rest = new Sent(this.publicWords);
    this.settle();
    for (const secret of this.known) if (!isSpared(secret)) rest.add(secret);
    for (const setting of this.settings.texts) rest.settings.add(setting);
    return rest;
  }

  private settle(): void {
    for (const read of this.underWay) {
      if (this.settled.get(read) !== read.size) for (const secret of read) this.add(secret);
      this.settled.set(read, read.size);
    }
  }

  add(secret: string): void {
    if (this.known.has(secret)) return;
    this.known.add(secret);
    if (secret.length < MIN_UNMISTAKABLE_LENGTH) this.short.add(secret);
    if (secret.length > MAX_SPLIT_LENGTH || secret.includes('\n')) return;
    for (const piece of secret.split(SHELL_BREAK))
      if (piece !== secret && /[\p{L}\p{N}]/u.test(piece)) this.pieces.add(piece);
  }

  /** Leaves out those that lie in a longer word of the playbook's own, as `test` does in `latest`. */
  private withoutPublic(spans: Span[], text: string): Span[] {
    for (const pattern of [COMPOUND, WORD]) {
      const words = text.matchAll(pattern);
      let word = words.next().value;
      spans = spans.filter(([start, end]) => {
        while (word && word.index + word[0].length < end) word = words.next().value;
        if (!word || word.index > start || word[0].length === end - start) return true;
        return !this.publicWords.has(word[0]);
      });
    }
    return spans;
  }
}
