// A header's text may turn up anywhere: in an input, in a program, or in what any function gives back or prints.
import type { Fault, Service } from '../model/declaration.js';
import { CENSORED_ERROR, joinOrigins, type Origin, type Speaker } from '../model/origins.js';
import type { Values } from '../model/values.js';
import { hide, hideInValue, joinSecrets } from './hiding.js';
import type { Secrets } from './secret-forms.js';
import { SecretIndex } from './secret-index.js';
import { headersOf, secretsOf, textOf, type Header } from './secrets.js';
import { hasData, showData } from './showing.js';

const keyOf = (header: Header): string => header.join(':');

export interface ServiceStore {
  getServices(names?: string[]): Promise<Service[]>;
  getServicesVersion(): Promise<string>;
}

/** Knows the secret headers of all registered functions, also of those that were registered through another node. */
export class RegisteredSecrets {
  private index = new SecretIndex<Header>();
  /** The functions that have each indexed header. */
  private owners = new Map<string, string[]>();
  private services = new Map<string, Service>();
  private latest?: { version: string; loading: Promise<void> };
  private waiting: (() => void)[] = [];
  private working?: Promise<void>;

  constructor(private readonly store: ServiceStore) {}

  /** For functions that do not change. */
  static of(services: Service[]): RegisteredSecrets {
    const secrets = new RegisteredSecrets({
      getServices: () => Promise.resolve(services),
      getServicesVersion: () => Promise.resolve(''),
    });
    secrets.know(services);
    return secrets;
  }

  /** Reads the functions again only if one has been registered since. */
  async refresh(): Promise<void> {
    const version = await this.store.getServicesVersion();
    if (this.latest?.version !== version) this.latest = { version, loading: this.load() };
    await this.latest.loading;
  }

  get isEmpty(): boolean {
    return this.index.isEmpty;
  }

  foundIn(text: string): Header[] {
    return this.index.find(text);
  }

  /** `known`, and those that the text holds. */
  secretsIn(text: string, known?: Secrets): Secrets {
    const found = this.index.find(text);
    return found.length > 0 ? joinSecrets(known, found.flatMap(secretsOf)) : known;
  }

  /** The first of these whose function is not, or not yet, registered to show it. */
  firstHidden(origins: Origin[] = []): Speaker | undefined {
    return origins
      .filter((origin) => origin !== CENSORED_ERROR)
      .find(({ function: name, option }) => !this.services.get(name)?.[option]);
  }

  /** A call that is given a secret in its inputs may quote it in its error, just as the secret's own function may. */
  noteGiven<Given extends Fault>(inputs: Values, fault: Given): Given {
    if (!fault.summary || this.index.isEmpty) return fault;
    const names = this.index.find(textOf(inputs)).flatMap((header) => this.owners.get(keyOf(header))!);
    const origins = names.map((name): Origin => ({ function: name, option: 'showErrors' }));
    return origins.length > 0 ? { ...fault, origins: joinOrigins([fault.origins, origins]) } : fault;
  }

  /** A text or a value without the secrets that were known at the last refresh. */
  hide<Data>(data: Data): Data {
    return this.index.isEmpty ? data : (hideInValue(this.secretsIn(textOf(data)), data) as Data);
  }

  /** The same for the values and free texts of a reply, a notification or an alarm. */
  hideInView<View>(view: View): View {
    return this.index.isEmpty ? view : (showData(view, (data) => this.hide(data)) as View);
  }

  /** The same for how a call failed, and without the secrets of its run. */
  hideInFault<Given extends Fault>(fault: Given, ofRun: Secrets): Given {
    return showData(fault, (text) => this.hide(hide(ofRun, text as string))) as Given;
  }

  /** Asks the store only if the view has something that could hold a secret. */
  async show<View>(view: View): Promise<View> {
    if (!hasData(view)) return view;
    await this.refresh();
    return this.hideInView(view);
  }

  /** Does `work`, in order, after a refresh that all who wait share. If the store is away, the last one has to do. */
  afterRefresh(work: () => void): void {
    this.waiting.push(work);
    this.working ??= Promise.resolve().then(() => this.workOff());
  }

  /** Resolves when nothing waits for a refresh any more. */
  async drain(): Promise<void> {
    await this.working;
  }

  private async workOff(): Promise<void> {
    while (this.waiting.length > 0) {
      const batch = this.waiting;
      this.waiting = [];
      await this.refresh().catch(() => undefined);
      for (const work of batch) work();
    }
    this.working = undefined;
  }

  private async load(): Promise<void> {
    try {
      this.know(await this.store.getServices());
    } catch (error) {
      this.latest = undefined;
      throw error;
    }
  }

  private know(services: Service[]): void {
    const owners = new Map<string, string[]>();
    const headers = new Map<string, Header>();
    for (const service of services) {
      for (const header of headersOf(service)) {
        const key = keyOf(header);
        if (!owners.has(key)) owners.set(key, []);
        owners.get(key)!.push(service.name);
        headers.set(key, header);
      }
    }
    // Functions are registered one by one, so the index is kept unless a header has gone.
    if ([...this.owners.keys()].some((key) => !owners.has(key))) {
      this.index = new SecretIndex();
      this.owners.clear();
    }
    for (const [key, header] of headers) if (!this.owners.has(key)) this.index.add(secretsOf(header), header);
    this.owners = owners;
    this.services = new Map(services.map((service) => [service.name, service]));
  }
}
