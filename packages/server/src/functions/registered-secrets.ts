// One function may give back the headers of another, as does an API that lists its recent requests.
import type { Service } from '../model/declaration.js';
import { SecretIndex } from './hiding.js';
import { headersOf, secretsOf, type Header } from './secrets.js';

export interface ServiceStore {
  getServices(names?: string[]): Promise<Service[]>;
  getServicesVersion(): Promise<string>;
}

/** Knows the secret headers of all registered functions, also of those that were registered through another node. */
export class RegisteredSecrets {
  private index = new SecretIndex<Header>();
  private latest?: { version: string; loading: Promise<void> };

  constructor(private readonly store: ServiceStore) {}

  /** Reads the functions again only if one has been registered since. */
  async refresh(): Promise<void> {
    const version = await this.store.getServicesVersion();
    if (this.latest?.version !== version) this.latest = { version, loading: this.load() };
    await this.latest.loading;
  }

  foundIn(text: string): Header[] {
    return this.index.find(text);
  }

  private async load(): Promise<void> {
    try {
      const sent = (await this.store.getServices()).flatMap(headersOf);
      const index = new SecretIndex<Header>();
      for (const header of headersOf({ sent })) index.add(secretsOf(header), header);
      this.index = index;
    } catch (error) {
      this.latest = undefined;
      throw error;
    }
  }
}
