import type { Secret } from '../model/declaration.js';
import { SHORTEST_ANYWHERE, textsAnywhere } from './secret-forms.js';

/** A character's bits have all been shifted out after eight more, which is `SHORTEST_ANYWHERE`. */
const roll = (hash: number, text: string, at: number): number => (hash << 4) ^ text.charCodeAt(at);

/** Tells whose long secrets a text holds, in one pass over it however many there are. */
export class SecretIndex<Owner> {
  private readonly owners = new Map<string, Set<Owner>>();
  /** The lengths of those texts, by the hash of their first characters. */
  private readonly lengths = new Map<number, Set<number>>();

  get isEmpty(): boolean {
    return this.owners.size === 0;
  }

  add(secrets: Secret[], owner: Owner): void {
    for (const text of [...new Set(secrets)].flatMap(textsAnywhere)) {
      this.owners.set(text, (this.owners.get(text) ?? new Set<Owner>()).add(owner));
      let hash = 0;
      for (let at = 0; at < SHORTEST_ANYWHERE; at++) hash = roll(hash, text, at);
      this.lengths.set(hash, (this.lengths.get(hash) ?? new Set<number>()).add(text.length));
    }
  }

  find(text: string): Owner[] {
    const found = new Set<Owner>();
    for (let end = 0, hash = 0; end < text.length && !this.isEmpty;) {
      const lengths = this.lengths.get((hash = roll(hash, text, end++)));
      if (!lengths) continue;
      const at = end - SHORTEST_ANYWHERE;
      for (const length of lengths)
        this.owners.get(text.slice(at, at + length))?.forEach((owner) => found.add(owner));
    }
    return [...found];
  }
}
