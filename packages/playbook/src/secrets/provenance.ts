import { Time, type Dict, type Scalar, type Value } from '../template/value.js';
import { hideWordsWith, MASK, Secrets } from './secrets.js';
import { ITEM_BREAK, MIN_UNMISTAKABLE_LENGTH, Spellings, type Span } from './spellings.js';

/**
 * What one task has taken from secrets, directly or through the variables that other tasks have set. Text that is
 * too short or too common to hide in the whole run is hidden by this, and so only where it came from a secret.
 */
export class Provenance {
  /** It has computed something from a secret that no search could find, such as a single character. */
  isUntraceable = false;
  /** Secret only here, as the keys of a Vault mapping are. */
  readonly own = new Secrets();
  /** The short secrets that it has read. */
  private readonly read = new Set<string>();
  /** Those of them that a host was given, which may have joined them to anything. */
  private readonly lent = new Spellings({ anywhere: true });

  constructor(readonly ofRun: Secrets) {}

  get isEmpty(): boolean {
    return this.ofRun.isEmpty && this.own.isEmpty && !this.isUntraceable;
  }

  addSecret(secret: string): void {
    const text = secret.trim();
    this.ofRun.add(text);
    if (text !== '' && text.length < MIN_UNMISTAKABLE_LENGTH) this.read.add(text);
  }

  /** For a task that reads what another has set. */
  inherit(other: Provenance): void {
    if (other === this) return;
    this.isUntraceable ||= other.isUntraceable;
    this.own.addAll(other.own);
    for (const text of other.read) this.read.add(text);
    for (const text of other.lent.texts) this.lent.add(text);
  }

  /** Hears that the task's arguments have gone to a host. */
  lend(): void {
    for (const text of this.read) this.lent.add(text);
  }

  /**
   * Hears that the task has given a host, a group or a variable this name, which any task can read. Tells whether it is secret.
   * `source` is the text that the name was made of.
   */
  addName(name: string, source = name): boolean {
    const isSecret = this.hide(source) !== source;
    if (isSecret) this.ofRun.add(name);
    return isSecret;
  }

  /** Whether this is known to be a secret here, and does not only look like one. */
  hasRead(text: string): boolean {
    return this.read.has(text) || this.own.has(text);
  }

  spansIn(text: string): Span[] {
    return [...this.ofRun.spansIn(text), ...this.own.spansIn(text)];
  }

  /** Whether a text that the task has made must stay out of sight. */
  holdsSecret(text: string): boolean {
    return this.hide(text) !== text || [...this.read].some((secret) => text.includes(secret));
  }

  hide(text: string): string {
    if (this.isUntraceable) return MASK;
    return hideWordsWith(this.own.hide(this.ofRun.hide(text)), this.lent);
  }

  /** A copy of a task's result. The names of its fields, and its exit code, are ours and stay as they are. */
  hideInResult(result: Dict): Dict {
    const hideField = (key: Scalar, value: Value): Value => {
      if (key === 'results' && Array.isArray(value))
        return value.map((item) => (item instanceof Map ? this.hideInResult(item) : this.hideIn(item)));
      return key === 'rc' && typeof value === 'bigint' ? value : this.hideIn(value);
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
