import type { Terminal } from './terminal.js';

/** Lines wait no longer than this for their turn, so that one slow host cannot silence the run. */
const MAX_HOLD_MS = 10_000;

interface Block {
  heading: string;
  held: string[];
  closed: boolean;
}

/** Keeps each block's lines together under its heading: one block prints as it goes, and the others wait. */
export class Blocks<Key> {
  private readonly blocks = new Map<Key, Block>();
  private current?: Block;
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly terminal: Terminal,
    private readonly headingOf: (key: Key) => string,
  ) {}

  add(key: Key, ...lines: string[]): void {
    const block = this.blocks.get(key) ?? { heading: this.headingOf(key), held: [], closed: false };
    this.blocks.set(key, block);
    block.held.push(...lines);
    if (!this.current || this.current === block) this.show(block);
    else if (lines.length > 0) this.timer ??= setTimeout(() => this.flush(), MAX_HOLD_MS).unref();
  }

  close(key: Key): void {
    const block = this.blocks.get(key);
    if (block) block.closed = true;
    if (!block || block !== this.current) return;
    for (const [otherKey, other] of this.blocks) {
      if (!other.closed) continue;
      if (other.held.length > 0) this.show(other);
      this.blocks.delete(otherKey);
    }
    this.current = undefined;
    const [next] = this.blocks.values();
    if (next) this.show(next);
    if (this.blocks.size < 2) this.flush();
  }

  /** Prints all that is held. A block that goes on afterwards repeats its heading. */
  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    for (const [key, block] of this.blocks) {
      if (block.held.length > 0) this.show(block);
      if (block.closed) this.blocks.delete(key);
    }
    if (this.current?.closed) this.current = undefined;
  }

  private show(block: Block): void {
    if (this.current !== block) this.terminal.print(block.heading);
    this.current = block;
    for (const line of block.held.splice(0)) this.terminal.print(line);
  }
}
