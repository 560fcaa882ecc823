import { cutAt } from '../model/cut-text.js';
import { LIMITS } from '../model/limits.js';
import { hideInPart } from './hiding.js';
import type { Secrets } from './secret-forms.js';

/** How much of the lines before a secret can tell whether it is one. */
const CONTEXT_LENGTH = 300;
/** The longest header, in hex. */
const LONGEST_SECRET = 2 * LIMITS.headerLength;

/** Gives the secrets that matter in a text, where there are too many to try each. */
export type FindSecrets = (text: string) => Secrets;

/**
 * Hides in text that comes in pieces, a line at a time. It holds back each unfinished line: to hold back only what could
 * start a secret would confirm a guess.
 */
export class HidingStream {
  /** The end of what has been given out, as it came in. */
  private before = '';
  private held = '';

  constructor(private readonly findSecrets: FindSecrets) {}

  /** Gives what may be shown by now. */
  write(piece: string): string {
    this.held += piece;
    const lineEnd = Math.max(piece.lastIndexOf('\n'), piece.lastIndexOf('\r')) + 1;
    if (lineEnd > 0) return this.give(this.held.length - piece.length + lineEnd);
    const isTooLong = this.held.length > 2 * LONGEST_SECRET;
    return isTooLong ? this.give(cutAt(this.held, this.held.length - LONGEST_SECRET)) : '';
  }

  /** Gives the unfinished line. If more of it comes, the rest of a secret is still hidden. */
  flush(): string {
    return this.give(this.held.length);
  }

  /** The unfinished line, as it may be shown so far. */
  peek(): string {
    const text = this.before + this.held;
    return hideInPart(this.findSecrets(text), text, [this.before.length, text.length]);
  }

  private give(length: number): string {
    if (length === 0) return '';
    const text = this.before + this.held;
    const end = this.before.length + length;
    const shown = hideInPart(this.findSecrets(text), text, [this.before.length, end]);
    const context = '\r\n'.includes(text[end - 1]) ? CONTEXT_LENGTH : LONGEST_SECRET;
    // A slice would keep all of a long text in memory.
    this.before = structuredClone(text.slice(Math.max(end - context, 0), end));
    this.held = text.slice(end);
    return shown;
  }
}
