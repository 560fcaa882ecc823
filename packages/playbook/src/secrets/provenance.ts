import { Time, type Dict, type Scalar, type Value } from '../template/value.js';
import { base64Spans } from './base64.js';
import { hideWordsAt, MASK, masked, type Span } from './masks.js';
import { Secrets } from './secrets.js';
import type { Sent } from './sent.js';
import { isUnmistakable, ITEM_BREAK, MIN_UNMISTAKABLE_LENGTH, Spellings } from './spellings.js';

const TIMES = new Set<Scalar>(['start', 'end', 'delta']);
const isTime = (value: Value): boolean =>
  typeof value === 'string' && /^([\d-]{10} )?\d+:\d\d:\d\d\.\d{6}$/.test(value);
const COUNTS = new Set<Scalar>(['rc', 'attempts']);
const isOurField = (key: Scalar, value: Value): boolean =>
  COUNTS.has(key) ? typeof value === 'bigint' : TIMES.has(key) && isTime(value);

/**
 * What one task has taken from secrets, directly or through the variables that other tasks have set. Text that is
 * too short or too common to hide in the whole run is hidden by this, and so only where it came from a secret.
 */
export class Provenance {
  /** It has computed something from a secret that no search could find, such as a single character. */
  isUntraceable = false;
  /** Secret only here, as the keys of a Vault mapping are. */
  readonly own = new Secrets();
  /** The secrets that it has read or computed. */
  private readonly read = new Set<string>();
  /** Those of them that other text may hold by chance. */
  private readonly short = new Spellings({ anywhere: true });
  /** Those of these that are secret without `no_log`. */
  private readonly strictShort = new Set<string>();
  /** Of a Vault file, or made of those. */
  private readonly settings = new Set<string>();
  /** How much each had when it was inherited, since a loop reads the same variable again and again. */
  private readonly inherited = new WeakMap<Provenance, number>();
  /** It has an answer that a host gave after a secret was sent. */
  private hasHeard = false;

  constructor(
    readonly ofRun: Secrets,
    private readonly sent: Sent = ofRun.sent,
  ) {}

  get isEmpty(): boolean {
    const { isEmpty, guesses } = this.ofRun;
    return isEmpty && guesses.texts.size === 0 && this.own.isEmpty && !this.isUntraceable && !this.hasHeard;
  }

  addSecret(secret: string): void {
    const text = secret.trim();
    this.ofRun.add(text);
    this.addRead(text);
  }

  /** For a value of a Vault file that is as common as a port. It is hidden in this task, and where hosts answer it as a word. */
  addSetting(setting: string): void {
    const text = setting.trim();
    if (text === '') return;
    this.settings.add(text);
    this.own.add(text);
    this.addShort(text);
    this.sent.settings.add(text);
  }

  /** Whether it is one of those, and not also a password. */
  isSetting(text: string): boolean {
    return this.settings.has(text) && !this.read.has(text) && !this.ofRun.has(text);
  }

  /** For what only `no_log` makes secret. That is often a word such as `ok`, which is hidden only where it goes. */
  addCensored(secret: string): void {
    const text = secret.trim();
    if (isUnmistakable(text)) this.ofRun.addCensored(text);
    else this.own.addCensored(text);
    this.addRead(text);
  }

  private isCensored(text: string): boolean {
    const pools = [this.ofRun, this.own];
    return pools.some((pool) => pool.has(text)) && !pools.some(({ strict }) => strict.has(text));
  }

  /** Whether a text holds secrets, but none that is one without `no_log`. */
  holdsOnlyCensored(text: string): boolean {
    if (this.ofRun.strict === this.ofRun && this.own.strict === this.own) return false;
    const isStrict = (short: string): boolean => !this.isCensored(short) && text.includes(short);
    if ([...this.strictShort].some(isStrict)) return false;
    return [this.ofRun, this.own].every(({ strict }) => strict.spansIn(text).length === 0);
  }

  /** What a task with `no_log: false` still hides. */
  withoutCensored(): Provenance {
    const rest = new Provenance(
      this.ofRun.strict,
      this.sent.without((text) => this.isCensored(text)),
    );
    rest.own.addAll(this.own.strict);
    rest.hasHeard = this.hasHeard;
    for (const text of this.read) if (!this.isCensored(text)) rest.addRead(text);
    for (const text of this.settings) rest.addSetting(text);
    rest.isUntraceable = this.isUntraceable;
    return rest;
  }

  /** For a piece that is too short to look for, except in what hosts answer once they have it. */
  addUntraceable(piece: string): void {
    this.isUntraceable = true;
    this.addRead(piece.trim());
  }

  private addRead(text: string): void {
    if (text === '') return;
    this.read.add(text);
    this.addShort(text);
  }

  private addShort(text: string): void {
    if (text.length >= MIN_UNMISTAKABLE_LENGTH) return;
    this.short.add(text);
    if (!this.isCensored(text)) this.strictShort.add(text);
  }

  /** For a task that reads what another has set. */
  inherit(other: Provenance): void {
    if (other === this) return;
    this.isUntraceable ||= other.isUntraceable;
    this.hasHeard ||= other.hasHeard;
    const size = other.own.size + other.read.size + other.settings.size;
    if (this.inherited.get(other) === size) return;
    this.inherited.set(other, size);
    this.own.addAll(other.own);
    for (const text of other.read) this.addRead(text);
    for (const text of other.settings) this.addSetting(text);
  }

  /** Hears that the task goes to a host, or to a program. Call the result when that has answered. */
  send(): () => void {
    const end = this.sent.begin(this.read);
    return () => {
      end();
      this.hear();
    };
  }

  /** Hears, before the run, that a task will send what this has read. An earlier run may have done so already. */
  expectToSend(): void {
    for (const text of this.read) this.sent.add(text);
  }

  /** Hears that the task has text which a host may have written. */
  hear(): void {
    this.hasHeard ||= !this.sent.isEmpty;
  }

  /**
   * Hears that the task has given a host, a group or a variable this name, which any task can read. Tells whether it is secret.
   * `source` is the text that the name was made of.
   */
  addName(name: string, source = name): boolean {
    const isSecret = this.hide(source) !== source;
    if (isSecret && this.holdsOnlyCensored(source)) this.ofRun.addCensored(name);
    else if (isSecret) this.ofRun.add(name);
    return isSecret;
  }

  /** Whether this is known to be a secret here, and does not only look like one. */
  hasRead(text: string): boolean {
    return this.short.texts.has(text) || this.own.has(text);
  }

  spansIn(text: string): Span[] {
    return [...this.ofRun.spansIn(text), ...this.own.spansIn(text)];
  }

  /** Whether a text that the task has made must stay out of sight. */
  holdsSecret(text: string): boolean {
    return this.isUntraceable || this.hideTaken(text) !== text;
  }

  hide(text: string): string {
    if (this.isUntraceable) return MASK;
    if (this.isEmpty) return text;
    const encoded = base64Spans(text, (plain, kind) => {
      if (kind === 'text') return this.hidePlain(plain) !== plain;
      if (this.ofRun.isAmong(plain) || this.own.isAmong(plain)) return true;
      // Binary data holds the very shortest by chance, so they count only where they can have gone.
      return kind === 'binary' && (this.short.isIn(plain) || (this.hasHeard && this.sent.isAmong(plain)));
    });
    return this.hidePlain(encoded.length > 0 ? masked(text, [...encoded, ...this.spansIn(text)]) : text);
  }

  private hidePlain(text: string): string {
    const taken = this.hideTaken(text);
    const shown = masked(taken, this.ofRun.guesses.spansIn(taken));
    return this.hasHeard ? this.sent.hide(shown) : shown;
  }

  private hideTaken(text: string): string {
    const shown = this.own.hideEvenInWords(this.ofRun.hide(text));
    return hideWordsAt(shown, this.short.spansIn(shown));
  }

  /** A copy of a task's result. The names of its fields, its exit code, count of tries and times are ours and stay as they are. */
  hideInResult(result: Dict): Dict {
    const hideField = (key: Scalar, value: Value): Value => {
      if (key === 'results' && Array.isArray(value))
        return value.map((item) => (item instanceof Map ? this.hideInResult(item) : this.hideIn(item)));
      return isOurField(key, value) ? value : this.hideIn(value);
    };
    return new Map([...result].map(([key, value]) => [key, hideField(key, value)]));
  }

  hideIn(value: Value): Value {
    if (this.isEmpty || value === null || typeof value === 'boolean') return value;
    if (this.isUntraceable) return MASK;
    if (typeof value === 'string') return this.hide(value);
    if (value instanceof Map) return this.hideInMapping(value);
    if (!Array.isArray(value)) {
      const text = value instanceof Time ? value.text() : String(value);
      return this.ofRun.has(text) || this.own.has(text) ? MASK : value;
    }
    // A secret with a space in it is several words of a command.
    const isWords =
      value.length > 1 && value.every((item) => typeof item === 'string' && !item.includes(ITEM_BREAK));
    return isWords
      ? this.hide((value as string[]).join(ITEM_BREAK)).split(ITEM_BREAK)
      : value.map((item) => this.hideIn(item));
  }

  /** Hidden keys are numbered, so that no entry is lost. */
  private hideInMapping(mapping: Dict): Dict {
    const shown: Dict = new Map();
    for (const [key, item] of mapping) {
      const name = this.hideIn(key) as Scalar;
      shown.set(shown.has(name) ? `${name} (${shown.size + 1})` : name, this.hideIn(item));
    }
    return shown;
  }
}
