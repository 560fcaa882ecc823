import type { Secret } from '../model/declaration.js';
import { findEnd, SHORTEST_ANYWHERE, toForms, type Form } from './secret-forms.js';

/** Among all that a server shows, the start of a shorter secret would match by chance. */
const SHORTEST_CUT = 32;

/** A character's bits have all been shifted out after eight more, which is `SHORTEST_ANYWHERE`. */
const roll = (hash: number, text: string, at: number): number => (hash << 4) ^ text.charCodeAt(at);

/** Tells whose long secrets a text holds, in one pass over it however many there are. */
export class SecretIndex<Owner> {
  private readonly byStart = new Map<string, { form: Form; owner: Owner }[]>();
  /** The lengths of those starts, by the hash of their first characters. */
  private readonly lengths = new Map<number, Set<number>>();

  get isEmpty(): boolean {
    return this.byStart.size === 0;
  }

  add(secrets: Secret[], owner: Owner): void {
    for (const secret of new Set(secrets)) {
      if (typeof secret !== 'string' || secret.length < SHORTEST_ANYWHERE) continue;
      for (const form of toForms(secret))
        this.addForm(secret.length < SHORTEST_CUT ? { ...form, start: form.text } : form, owner);
    }
  }

  find(text: string): Owner[] {
    const found = new Set<Owner>();
    for (let end = 0, hash = 0; end < text.length && this.lengths.size > 0;) {
      const lengths = this.lengths.get((hash = roll(hash, text, end++)));
      if (!lengths) continue;
      const at = end - SHORTEST_ANYWHERE;
      for (const length of lengths) {
        for (const { form, owner } of this.byStart.get(text.slice(at, at + length)) ?? [])
          if (!found.has(owner) && findEnd(form, text, at) !== undefined) found.add(owner);
      }
    }
    return [...found];
  }

  private addForm(form: Form, owner: Owner): void {
    const { start } = form;
    if (!this.byStart.has(start)) this.byStart.set(start, []);
    this.byStart.get(start)!.push({ form, owner });
    let hash = 0;
    for (let at = 0; at < SHORTEST_ANYWHERE; at++) hash = roll(hash, start, at);
    this.lengths.set(hash, (this.lengths.get(hash) ?? new Set<number>()).add(start.length));
  }
}
