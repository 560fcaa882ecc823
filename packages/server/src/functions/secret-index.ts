import type { Secret } from '../model/declaration.js';
import { textsAnywhere } from './secret-forms.js';
import { TextIndex } from './text-index.js';

/** Tells whose long secrets a text holds, in one pass over it however many there are. */
export class SecretIndex<Owner> {
  private readonly texts = new TextIndex<Owner>();

  get isEmpty(): boolean {
    return this.texts.isEmpty;
  }

  add(secrets: Secret[], owner: Owner): void {
    for (const text of [...new Set(secrets)].flatMap(textsAnywhere)) this.texts.add(text, owner);
  }

  find(text: string): Owner[] {
    const found = new Set<Owner>();
    this.texts.search(text, (owner) => found.add(owner));
    return [...found];
  }
}
