// A header's text may turn up anywhere: in an input, in a program, or in what any function gives back or prints.
import type { Service } from '../model/declaration.js';
import { hide, hideInError, hideInValue, joinSecrets, withoutForms } from './hiding.js';
import type { Secrets } from './secret-forms.js';
import { SecretIndex } from './secret-index.js';
import { headersOf, secretsOf, textOf, type Header } from './secrets.js';
import { hasData, showData } from './showing.js';

const FRAMES = /(\n {4}at .*(?::\d+:\d+|<anonymous>|index \d+)\)?$)/m;

export interface ServiceStore {
  getServices(names?: string[]): Promise<Service[]>;
  getServicesVersion(): Promise<string>;
}

/** Knows the secret headers of all registered functions, also of those that were registered through another node. */
export class RegisteredSecrets {
  private index = new SecretIndex<Header>();
  private indexed = new Set<string>();
  private latest?: { version: string; loading: Promise<void> };
  private waiting: (() => void)[] = [];
  private working?: Promise<void>;

  constructor(private readonly store: ServiceStore) {}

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

  /** Those of its run and its inputs. It can quote a key cut short only if its inputs hold one. */
  secretsOfCall(inputs: unknown, ofRun: Secrets): Secrets {
    const secrets = this.index.isEmpty ? ofRun : this.secretsIn(textOf(inputs), ofRun);
    return secrets && hideInValue(secrets, inputs) === inputs ? withoutForms(secrets) : secrets;
  }

  /** A text or a value without the secrets that were known at the last refresh. */
  hide<Data>(data: Data): Data {
    return this.index.isEmpty ? data : (hideInValue(this.secretsIn(textOf(data)), data) as Data);
  }

  /** The same for the values and free texts of a reply, a notification or an alarm. */
  hideInView<View>(view: View): View {
    return this.index.isEmpty ? view : (showData(view, (data) => this.hide(data)) as View);
  }

  /** The same for how a call failed, which may also quote a key of its inputs cut short. */
  hideInFailure<Failure>(failure: Failure, inputs: unknown, ofRun: Secrets): Failure {
    if (this.index.isEmpty && !ofRun) return failure;
    const given = this.secretsOfCall(inputs, ofRun);
    // A stack's frames are code's names and places, which are seldom ordinary words.
    const show = (text: string): string =>
      text
        .split(FRAMES)
        .map((part, index) => (index % 2 === 1 ? part : hideInError(given, part)))
        .join('');
    return showData(failure, (text) => show(this.hide(hide(given, text as string)))) as Failure;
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
      const sent = (await this.store.getServices()).flatMap(headersOf);
      const headers = new Map(sent.map((header) => [header.join(':'), header]));
      // Functions are registered one by one, so the index is kept unless a header has gone.
      if ([...this.indexed].some((key) => !headers.has(key))) {
        this.index = new SecretIndex();
        this.indexed.clear();
      }
      for (const [key, header] of headers)
        if (!this.indexed.has(key)) this.index.add(secretsOf(header), header);
      this.indexed = new Set(headers.keys());
    } catch (error) {
      this.latest = undefined;
      throw error;
    }
  }
}
