import type { Provenance } from '../secrets/provenance.js';
import type { Secrets } from '../secrets/secrets.js';
import type { Dict, Live, LiveDict, Scalar, Time, Undefined, Value } from './value.js';

/**
 * A value as its author wrote it. Only a `Deferred` is ever evaluated, and only reading a file or a flag makes
 * one. So text from a host stays text, wherever it is passed.
 */
export type Templated = Scalar | Time | Deferred | Templated[] | Map<Scalar, Templated>;

/** A value that is worked out when it is read. */
export abstract class Deferred {
  abstract evaluate(scope: Scope): Live;
}

export type VariableSet = Map<string, Templated>;

/** Values that hold no templates, so that reading one need not search it for any. */
export class FinalValues extends Map<string, Value> {
  readonly provenances = new Map<string, Provenance>();

  /** What is read in place of the values that come from tasks under `no_log`. */
  readonly censored = new Map<string, Templated>();

  /** Sets a value that a task has made. */
  keep(name: string, value: Value, provenance: Provenance, censored?: Templated): this {
    if (censored === undefined) this.censored.delete(name);
    else this.censored.set(name, censored);
    this.provenances.set(name, provenance);
    return this.set(name, value);
  }
}

export interface Layer {
  has(name: string): boolean;
  get(name: string): Templated | undefined;
  keys(): Iterable<string>;
}

export type PluginKind = 'filter' | 'test';

/** Filters and tests that are not ours. */
export interface OtherPlugins {
  /** Whether the user's own takes the place of one of Ansible's. */
  overrides(kind: PluginKind | 'lookup', name: string): boolean;
  has(kind: PluginKind, name: string): boolean;
  call(kind: PluginKind, name: string, positional: Value[], named: Dict): Value;
}

/** What templates need of the run. */
export interface Context {
  secrets: Secrets;
  /** Gives a file's bytes, decrypted if need be. */
  vault: { readFile(path: string): Buffer };
  plugins?: OtherPlugins;
  /** For the lookup `inventory_hostnames`. */
  matchHosts?(pattern: string): string[];
}

/** The variables of one task on one host. Each is evaluated when first read. */
export interface Scope {
  readonly context: Context;
  /** Hears of all that is read from secrets, and computed from them. */
  readonly provenance: Provenance;
  tracedBy(provenance: Provenance): Scope;
  /** A scope in which these values win over all others. */
  with(values: Iterable<[string, Live]>): Scope;
  over(...layers: Layer[]): Scope;
  has(name: string): boolean;
  names(): string[];
  /** A variable's whole value. An error other than being undefined is thrown. */
  get(name: string): Value | Undefined;
  /** A variable as templates see it, evaluated only as far as it is looked into. */
  read(name: string): Live;
  /** A function such as `range`. */
  global(name: string): Live;
  all(): LiveDict;
  /** What an author wrote for a variable, or for the part of it that these keys lead to. */
  written(name: string, path?: string[]): Templated | undefined;
}
