import type { Span } from './masks.js';

const MAX_START_LENGTH = 8;

/** Finds texts just as they are, in a time that does not grow with their number. */
export class ExactTexts {
  private readonly texts = new Set<string>();
  /** The lengths of those that start alike. */
  private readonly lengths = new Map<string, Set<number>>();
  private readonly startLengths = new Set<number>();
  private readonly initials = new Set<number>();

  add(text: string): void {
    this.initials.add(text.charCodeAt(0));
    const start = text.slice(0, MAX_START_LENGTH);
    this.texts.add(text);
    this.startLengths.add(start.length);
    this.lengths.set(start, (this.lengths.get(start) ?? new Set<number>()).add(text.length));
  }

  /** The longest at each place, of those that `fit` there. */
  *spansIn(text: string, fit: (span: Span) => boolean = () => true): Generator<Span> {
    if (this.texts.size === 0) return;
    for (let at = 0; at < text.length; at++) {
      if (!this.initials.has(text.charCodeAt(at))) continue;
      let last = at;
      for (const startLength of this.startLengths)
        for (const length of this.lengths.get(text.slice(at, at + startLength)) ?? []) {
          const end = at + length;
          if (end > last && end <= text.length && this.texts.has(text.slice(at, end)) && fit([at, end]))
            last = end;
        }
      if (last === at) continue;
      yield [at, last];
      at = last - 1;
    }
  }
}
