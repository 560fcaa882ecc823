import { Provenance } from '../secrets/provenance.js';
import { Secrets } from '../secrets/secrets.js';
import { Vault } from '../vault/vault.js';
import { evaluate, OMIT, settle } from './deferred.js';
import { GLOBALS } from './globals.js';
import { LazyDict } from './lazy.js';
import { FinalValues, type Context, type Layer, type Scope, type Templated } from './scope.js';
import { captured, TemplateError, Undefined, type Live, type Value } from './value.js';

/** As `FinalValues`, for values that may not have left a template yet. */
class LiveValues extends Map<string, Live> {}

function emptyContext(): Context {
  const secrets = new Secrets();
  return { secrets, vault: new Vault(secrets) };
}

export class LayeredScope implements Scope {
  private readonly evaluated = new Map<string, Live>();
  private readonly evaluating = new Set<string>();

  /** The first layer that has a name wins. */
  constructor(
    private readonly layers: readonly (Layer | LiveValues)[],
    readonly context: Context = emptyContext(),
    readonly provenance = new Provenance(context.secrets),
  ) {}

  tracedBy(provenance: Provenance): Scope {
    return new LayeredScope(this.layers, this.context, provenance);
  }

  with(values: Iterable<[string, Live]>): Scope {
    return new LayeredScope([new LiveValues(values), ...this.layers], this.context, this.provenance);
  }

  over(...layers: Layer[]): Scope {
    return new LayeredScope([...layers, ...this.layers], this.context, this.provenance);
  }

  has(name: string): boolean {
    return this.layers.some((layer) => layer.has(name));
  }

  names(): string[] {
    return [...new Set(this.layers.toReversed().flatMap((layer) => [...layer.keys()]))];
  }

  get(name: string): Value | Undefined {
    const live = this.read(name);
    const value = live === OMIT ? new Undefined(`'${name}' is omitted`, name) : captured(() => settle(live));
    if (value instanceof TemplateError && !(value instanceof Undefined)) throw value;
    return value;
  }

  read(name: string): Live {
    const layer = this.layers.find((candidate) => candidate.has(name));
    if (!layer) return name === 'vars' ? this.all() : this.global(name);
    if (layer instanceof FinalValues) this.provenance.inherit(layer.provenances.get(name) ?? this.provenance);
    const censored = layer instanceof FinalValues ? layer.censored.get(name) : undefined;
    if (!censored && (layer instanceof FinalValues || layer instanceof LiveValues)) return layer.get(name)!;
    if (this.evaluated.has(name)) return this.evaluated.get(name)!;
    if (this.evaluating.has(name))
      return new TemplateError(`the variable '${name}' is defined in terms of itself`);
    this.evaluating.add(name);
    try {
      const value = evaluate(censored ?? (layer as Layer).get(name)!, this);
      this.evaluated.set(name, value);
      return value;
    } finally {
      this.evaluating.delete(name);
    }
  }

  global(name: string): Live {
    return GLOBALS.get(name) ?? new Undefined(`'${name}' is undefined`, name);
  }

  all(): LazyDict {
    return new LazyDict(this.names(), (name) => this.read(name as string));
  }

  written(name: string, path: string[] = []): Templated | undefined {
    const layer = this.layers.find((candidate) => candidate.has(name));
    if (layer instanceof FinalValues || layer instanceof LiveValues) return undefined;
    let value = layer?.get(name);
    for (const key of path) if (value instanceof Map) value = value.get(key);
    return value;
  }
}
