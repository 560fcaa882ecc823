import { Provenance } from '../secrets/provenance.js';
import { FinalValues, type VariableSet } from '../template/scope.js';
import { toText, type Dict } from '../template/value.js';

/** What a run has learned of one host. It lasts from play to play. */
export class Learned {
  /** From `register` and `set_fact`. */
  readonly assigned = new FinalValues();
  /** From `include_vars`. */
  readonly included: VariableSet = new Map();
  /** Each fact under its own name, and all of them as `ansible_facts`. */
  readonly facts = new FinalValues([['ansible_facts', new Map()]]);
  hasGatheredFacts = false;

  /** The variables that would change if the host had these facts too. */
  withFacts(facts: Dict, asVariablesToo: boolean): FinalValues {
    const all = new Map(this.facts.get('ansible_facts') as Dict);
    const changes = new FinalValues([['ansible_facts', all]]);
    for (const [key, value] of facts) {
      const name = toText(key);
      if (name.startsWith('_ansible_')) continue;
      all.set(name === 'ansible_local' ? name : name.replace(/^ansible_/, ''), value);
      if (asVariablesToo || name === 'ansible_local') changes.set(name, value);
    }
    return changes;
  }

  addFacts(facts: Dict, asVariablesToo: boolean, provenance: Provenance): void {
    // `ansible_facts` holds the earlier ones too.
    const ofAll = new Provenance(provenance.ofRun);
    for (const part of [provenance, this.facts.provenances.get('ansible_facts') ?? ofAll])
      ofAll.inherit(part);
    for (const [name, value] of this.withFacts(facts, asVariablesToo))
      this.facts.keep(name, value, name === 'ansible_facts' ? ofAll : provenance);
  }

  clearFacts(): void {
    this.facts.clear();
    this.facts.provenances.clear();
    this.facts.set('ansible_facts', new Map());
    this.hasGatheredFacts = false;
  }
}
