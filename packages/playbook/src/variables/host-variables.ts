import { Deferred } from '../template/deferred.js';
import { copyOf, LazyDict } from '../template/lazy.js';
import type { Scope } from '../template/scope.js';
import { captured, type Live, type Scalar } from '../template/value.js';

/** Who is in `hostvars`. The `unlisted` hosts are found by name, but a loop does not give them. */
interface Members {
  listed: ReadonlyMap<string, unknown>;
  unlisted: string[];
}

/** Holds only the hosts that have been asked for, so that reading one takes no longer among thousands. */
class HostDict extends LazyDict {
  constructor(
    private readonly members: Members,
    private readonly variablesOf: (host: string) => Live,
  ) {
    super([], () => null);
  }

  override get size(): number {
    return this.members.listed.size;
  }

  override keys(): MapIterator<Scalar> {
    return this.members.listed.keys();
  }

  override has(host: Scalar): host is string {
    return (
      typeof host === 'string' && (this.members.listed.has(host) || this.members.unlisted.includes(host))
    );
  }

  override get(host: Scalar): Live | undefined {
    if (!this.has(host)) return undefined;
    if (!super.has(host))
      this.set(
        host,
        captured(() => this.variablesOf(host)),
      );
    return super.get(host);
  }

  override copy(): LazyDict {
    return new HostDict(this.members, (host) => copyOf(this.get(host)!));
  }
}

/** The variable `hostvars`, in which each host's variables are evaluated in that host's scope. */
export class HostVariables extends Deferred {
  constructor(
    private readonly members: () => Members,
    private readonly scopeOf: (host: string) => Scope,
  ) {
    super();
  }

  evaluate({ provenance }: Scope): Live {
    return new HostDict(this.members(), (host) => {
      const scope = this.scopeOf(host).tracedBy(provenance);
      // Its templates may read `hostvars`, but as an entry that would have no end.
      const names = scope.names().filter((name) => name !== 'hostvars');
      return new LazyDict(names, (name) => scope.read(name as string));
    });
  }
}
