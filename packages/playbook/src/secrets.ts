import { toJson } from './template/json.js';
import type { Dict, Scalar, Value } from './template/value.js';

const MASK = '********';

/** Quoting for a shell, for JSON or for a printed list multiplies quotes and backslashes, so any run of them matches. */
function toPattern(password: string): string {
  return password.replace(/(['"\\]+)|[$()*+.?[\]^{|}]/g, (piece, quotes?: string) =>
    quotes ? `['"\\\\]{1,${quotes.length * 25}}` : `\\${piece}`,
  );
}

/** The passwords of a run, and their removal from all that is shown or saved. */
export class Secrets {
  private readonly spellings = new Set<string>();
  private pattern?: RegExp;

  get isEmpty(): boolean {
    return this.spellings.size === 0;
  }

  add(password: string): void {
    if (password.trim() === '' || this.spellings.has(password)) return;
    for (const spelling of [password, password.trim(), toJson(password, { asciiOnly: true }).slice(1, -1)]) {
      this.spellings.add(spelling);
    }
    this.pattern = undefined;
  }

  hide(text: string): string {
    if (this.isEmpty) return text;
    this.pattern ??= new RegExp(
      [...this.spellings]
        .sort((a, b) => b.length - a.length)
        .map(toPattern)
        .join('|'),
      'g',
    );
    return text.replace(this.pattern, MASK);
  }

  /** A copy of a task's result. The names of its fields are ours, and stay as they are. */
  hideInResult(result: Dict): Dict {
    const hideField = (key: Scalar, value: Value): Value => {
      if (key === 'results' && Array.isArray(value))
        return value.map((item) => (item instanceof Map ? this.hideInResult(item) : this.hideIn(item)));
      return key === 'rc' ? value : this.hideIn(value);
    };
    return new Map([...result].map(([key, value]) => [key, hideField(key, value)]));
  }

  private hideIn(value: Value): Value {
    if (this.isEmpty) return value;
    if (typeof value === 'string') return this.hide(value);
    if (typeof value === 'bigint' || typeof value === 'number') {
      return this.spellings.has(String(value)) ? MASK : value;
    }
    if (Array.isArray(value)) return value.map((item) => this.hideIn(item));
    if (value instanceof Map)
      return new Map([...value].map(([key, item]) => [this.hideIn(key) as Scalar, this.hideIn(item)]));
    return value;
  }
}
