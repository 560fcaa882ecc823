import { actionNameOf } from '../playbook/invocation.js';
import type { Task } from '../playbook/model.js';
import type { Project } from '../playbook/project.js';
import { LayeredScope } from '../template/layered-scope.js';
import type { OtherPlugins, Scope, VariableSet } from '../template/scope.js';
import {
  Deferred,
  isTemplate,
  resolve,
  Template,
  type Condition,
  type Templated,
} from '../template/template.js';
import { fail, isCollection, unlessBroken, type Value } from '../template/value.js';

/** Facts, and settings whose defaults are filled in later. */
const NEVER_KNOWN = /^ansible_(?!check_mode$|diff_mode$|version$)/;

const PLACES = ['ansible_search_path', 'playbook_dir', 'role_path'];

/** Tells what can be known of variables before any task has run. It calls no lookup or plugin, and opens no secret. */
export class Foresight {
  /** Those that the tasks seen so far may set. */
  private readonly assigned = new Set<string>();
  private mayAssignAny = false;

  constructor(private readonly project: Project) {}

  /** Takes note of what a task may set. */
  pass({ register, invocation }: Task): void {
    const { written, mappings } = invocation;
    const action = actionNameOf(invocation);
    if (register) this.assigned.add(register);
    if (action === 'set_fact') for (const key of written.keys()) this.assigned.add(key);
    const hasOpenNames =
      action === 'set_fact' && (mappings.length > 0 || [...written.keys()].some(isTemplate));
    if (hasOpenNames || action === '' || /^(include_vars|add_host|group_by)$/.test(action)) this.forgetAll();
  }

  forgetAll(): void {
    this.mayAssignAny = true;
  }

  /** Whether a task so far may have set variables whose names are not known. */
  get isHazy(): boolean {
    return this.mayAssignAny;
  }

  /**
   * The layers as a scope in which a variable that a task may have set is unknown, and so has no problems.
   * `trustsUnnamed` takes a variable as it is written unless a task names it.
   */
  scopeOf(layers: VariableSet[], trustsUnnamed = false): Scope {
    const { extra } = this.project.variables;
    const has = (name: string): boolean =>
      !extra.has(name) &&
      !PLACES.includes(name) &&
      (this.assigned.has(name) || (this.mayAssignAny && !trustsUnnamed));
    return new LayeredScope([{ has, get: () => null, keys: () => [] }, ...layers], this.project.sources);
  }

  /** Undefined if it cannot be known yet. `ofHost` are the layers that differ between the hosts that are checked as one. */
  valueOf(value: Templated, layers: VariableSet[], ofHost: VariableSet[]): Value | undefined {
    if (!this.isKnown(value, layers, ofHost, new Set())) return undefined;
    return unlessBroken(() => resolve(value, this.knownScope(layers)));
  }

  holds(condition: Condition, layers: VariableSet[], ofHost: VariableSet[]): boolean | undefined {
    if (!this.isKnown(condition, layers, ofHost, new Set())) return undefined;
    return unlessBroken(() => condition.holds(this.knownScope(layers)));
  }

  /** What needs a plugin fails in it, and so stays unknown. */
  private knownScope(layers: VariableSet[]): Scope {
    const { secrets, vault, plugins: real } = this.project.sources;
    const plugins: OtherPlugins = {
      overrides: (kind, name) => real?.overrides(kind, name) ?? false,
      has: () => false,
      call: () => fail('a check runs no plugin'),
    };
    return new LayeredScope(layers, { secrets, vault, plugins });
  }

  private isKnown(
    value: Templated,
    layers: VariableSet[],
    ofHost: VariableSet[],
    seen: Set<string>,
  ): boolean {
    if (isCollection(value))
      return [...value.values()].every((item) => this.isKnown(item, layers, ofHost, seen));
    if (!(value instanceof Deferred)) return true;
    if (
      !(value instanceof Template) ||
      /\b(lookup|query|q|now|random|shuffle|exists|file|directory|link|mount)\b/.test(value.source)
    )
      return false;
    return [...value.names].every((name) => {
      if (seen.has(name)) return true;
      seen.add(name);
      const layer = layers.find((candidate) => candidate.has(name));
      const mayChange =
        layer !== this.project.variables.extra && (this.mayAssignAny || this.assigned.has(name));
      if (!layer || mayChange || ofHost.includes(layer) || NEVER_KNOWN.test(name)) return false;
      return this.isKnown(layer.get(name)!, layers, ofHost, seen);
    });
  }
}
