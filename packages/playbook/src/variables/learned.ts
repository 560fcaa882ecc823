import { Censored } from '../secrets/censored.js';
import { Provenance } from '../secrets/provenance.js';
import { FinalValues, type Templated, type VariableSet } from '../template/scope.js';
import { equals, toText, type Dict, type Scalar, type Value } from '../template/value.js';

const shortName = (name: string): string => (name === 'ansible_local' ? name : name.replace(/^ansible_/, ''));

interface GivenFact {
  value: Value;
  /** Of the task that brought it. */
  provenance: Provenance;
  isGathered: boolean;
}

/** What a host says of its system is its own, though Vault may have its address too, but for the parts that can be given a password. */
function holdsSecret(name: string, { value, provenance, isGathered }: GivenFact): boolean {
  if (!isGathered || !/^ansible_(?!env$|local$)/.test(name))
    return !equals(provenance.hideIn([name, [value]]), [name, [value]]);
  if (!/_(cmdline|mounts)$/.test(name)) return false;
  const text = toText(value);
  return provenance.ofRun.hideUnmistakable(text) !== text;
}

/** What a run has learned of one host. It lasts from play to play. */
export class Learned {
  /** From `register` and `set_fact`. */
  readonly assigned = new FinalValues();
  /** From `include_vars`. */
  readonly included: VariableSet = new Map();
  /** Each fact under its own name, and all of them as `ansible_facts`. */
  readonly facts = new FinalValues([['ansible_facts', new Map()]]);
  hasGatheredFacts = false;
  /** Since they were last in the cache. */
  haveFactsChanged = false;
  private readonly censoredFacts = new Set<Scalar>();
  /** Each under the name that it came with. */
  private readonly given = new Map<string, GivenFact>();

  /** The variables that would change if the host had these facts too. */
  withFacts(facts: Dict, asVariablesToo: boolean): FinalValues {
    const all = new Map(this.facts.get('ansible_facts') as Dict);
    const changes = new FinalValues([['ansible_facts', all]]);
    for (const [key, value] of facts) {
      const name = toText(key);
      if (name.startsWith('_ansible_')) continue;
      all.set(shortName(name), value);
      if (asVariablesToo || name === 'ansible_local') changes.set(name, value);
    }
    return changes;
  }

  addFacts(
    facts: Dict,
    asVariablesToo: boolean,
    provenance: Provenance,
    { noLog = false, isGathered = false } = {},
  ): void {
    // `ansible_facts` holds the earlier ones too.
    const ofAll = new Provenance(provenance.ofRun);
    for (const part of [provenance, this.facts.provenances.get('ansible_facts') ?? ofAll])
      ofAll.inherit(part);
    this.haveFactsChanged = true;
    for (const [key, value] of facts) {
      this.given.set(toText(key), { value, provenance, isGathered });
      this.censoredFacts[noLog ? 'add' : 'delete'](shortName(toText(key)));
    }
    for (const [name, value] of this.withFacts(facts, asVariablesToo)) {
      if (name === 'ansible_facts') this.facts.keep(name, value, ofAll, this.censor(value as Dict));
      else this.facts.keep(name, value, provenance, noLog ? new Censored(value) : undefined);
    }
  }

  private censor(all: Dict): Templated | undefined {
    if (this.censoredFacts.size === 0) return undefined;
    return new Map(
      [...all].map(([name, value]) => [name, this.censoredFacts.has(name) ? new Censored(value) : value]),
    );
  }

  /** The facts that may be saved, and whether those are all. */
  factsWithoutSecrets(): [facts: Dict, areAll: boolean] {
    const open = [...this.given].filter(
      ([name, fact]) => !this.censoredFacts.has(shortName(name)) && !holdsSecret(name, fact),
    );
    return [new Map(open.map(([name, { value }]) => [name, value])), open.length === this.given.size];
  }

  clearFacts(): void {
    this.haveFactsChanged = true;
    this.given.clear();
    this.facts.clear();
    this.facts.provenances.clear();
    this.facts.censored.clear();
    this.censoredFacts.clear();
    this.facts.set('ansible_facts', new Map());
    this.hasGatheredFacts = false;
  }
}
