/** By how many of its first characters a text is looked up: the most that it has. */
const WIDTHS = [8, 4, 1];

/** A character's bits have all been shifted out after eight more, and out of the low bits sooner. */
const roll = (hash: number, text: string, at: number): number => (hash << 4) ^ text.charCodeAt(at);
const ofLast = (width: number, hash: number): number => hash << (32 - 4 * width);

/** Finds texts in another, in a time that does not grow with their number. */
export class TextIndex<Owner> {
  private readonly owners = new Map<string, Set<Owner>>();
  /** The lengths of those texts, by width and the hash of their first characters. */
  private readonly lengths = new Map<number, Map<number, Set<number>>>();

  get isEmpty(): boolean {
    return this.owners.size === 0;
  }

  add(text: string, owner: Owner): void {
    this.owners.set(text, (this.owners.get(text) ?? new Set<Owner>()).add(owner));
    const width = WIDTHS.find((width) => width <= text.length)!;
    let hash = 0;
    for (let at = 0; at < width; at++) hash = roll(hash, text, at);
    hash = ofLast(width, hash);
    const byHash = this.lengths.get(width) ?? new Map<number, Set<number>>();
    this.lengths.set(width, byHash.set(hash, (byHash.get(hash) ?? new Set<number>()).add(text.length)));
  }

  /** Tells of each place where one of them stands, in no order. */
  search(text: string, found: (owner: Owner, at: number) => void): void {
    for (const [width, byHash] of this.lengths) {
      for (let end = 0, hash = 0; end < text.length;) {
        const lengths = byHash.get(ofLast(width, (hash = roll(hash, text, end++))));
        if (!lengths || end < width) continue;
        const at = end - width;
        for (const length of lengths)
          this.owners.get(text.slice(at, at + length))?.forEach((owner) => found(owner, at));
      }
    }
  }
}
