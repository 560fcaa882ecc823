import type { SourceLocation } from '@factotum/graph';
import type { Session } from '../connection/session.js';
import type { Route } from '../connection/settings.js';
import type { ModuleCatalog } from '../modules/index.js';
import type { Sources } from '../source/sources.js';
import type { Scope } from '../template/scope.js';
import type { Templated } from '../template/template.js';
import type { Dict } from '../template/value.js';

/** What a task does: `command`, `template`, `debug`, or any of Ansible's modules. */
export interface Action {
  /**
   * It takes a line of free text, as `command` does, which arrives as the argument `_raw_params`.
   * Only these `key=value` words are picked out of that line.
   */
  freeForm?: readonly string[];
  /** If given, any other argument is refused. */
  parameters?: readonly string[];
  /** These arguments are bare expressions, which are left out of `Call.args`. */
  expressions?: readonly string[];
  /**
   * Reports what can be known to be wrong before anything runs. Only called for a task that the run would use.
   * The scope is for `problemsIn` and `findFile`: nothing in it may be evaluated.
   */
  check?(task: WrittenCall & { scope: Scope }, sources: Sources): void;
  /**
   * Gives the result that `register` stores; `changed` and `failed` are false if left out. To fail, it may also
   * throw an `ActionError`, a `TemplateError` or a `ConnectionError`. In check mode it must change nothing.
   */
  run(call: Call): Dict | Promise<Dict>;
}

/** Fails a task with this message. */
export class ActionError extends Error {}

/** Where a task's files and modules are looked for. All folders are absolute, and the nearest comes first. */
export interface Whereabouts {
  /** As `ansible_search_path`: the task's role and those that led to it, its file's folder, then the playbook's. */
  searchPath: readonly string[];
  modules: ModuleCatalog;
  /** The keyword `collections`: where a short name is looked for first. */
  collections: readonly string[];
}

/** A task as it is written. */
export interface WrittenCall extends Whereabouts {
  /** As spelt, such as `ansible.builtin.copy`. */
  name: string;
  /** Unrendered. An argument may be missing here and still arrive, from `args: "{{ … }}"` or `module_defaults`. */
  written: ReadonlyMap<string, Templated>;
  location: SourceLocation;
  /** Where an argument's value stands, or else the task. */
  locate(argument: string): SourceLocation;
}

/** One try of a task, for one item, on one host. */
export interface Call extends WrittenCall {
  /** Rendered, with `module_defaults` and without what was `omit`. The action may change this map. */
  args: Dict;
  /** The `module_defaults` of another module, for an action that chooses which one runs. */
  defaultsOf?(module: string): Dict;
  /** The task's variables. */
  scope: Scope;
  /** The host that the task is for, even if it is delegated. */
  host: string;
  checkMode: boolean;
  /** If so, the result may have `diff`: Ansible's mapping of `before` and `after`, or a list of them. */
  diffMode: boolean;
  noLog: boolean;
  /** Keeps the result out of the output, as `no_log` does. */
  censor: () => void;
  environment: [name: string, value: string][];
  /** The keywords `async` and `poll`, in seconds, if `async` is above 0. */
  async?: { seconds: number; poll: number };
  /** The variables and facts of the host that does the work, which differs from `scope` under `delegate_to`. */
  hostScope: Scope;
  /** How that host is reached, and whom the task becomes there. */
  route(): Route;
  /** The connection for `route()`, or for another route to the same host. */
  connect(route?: Route): Promise<Session>;
  /** Reads files, and knows the run's secrets. */
  sources: Sources;
  /** Aborts on Ctrl-C or at the task's `timeout`. The action ends its work, and then throws the signal's reason. */
  signal: AbortSignal;
  warn(message: string): void;
}

/** The argument that holds the free text of a short form. */
export const FREE_TEXT = '_raw_params';
