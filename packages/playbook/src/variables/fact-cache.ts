import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isRestrictedFact, withoutTypeTags } from '../modules/index.js';
import { toJson } from '../template/json.js';
import { fromJson } from '../template/python-literal.js';
import { dict, toText, unlessBroken, type Dict } from '../template/value.js';

export interface FactCacheSettings {
  folder: string;
  prefix: string;
  /** With 0, facts never expire. */
  seconds: number;
}

export interface CachedFacts {
  facts: Dict;
  /** They include those that a play gathers, which `gathering = smart` then leaves out. */
  areGathered: boolean;
}

const [PAYLOAD, GATHERED] = ['__payload__', '_ansible_facts_gathered'];

function mappingIn(json: string): Dict | undefined {
  const value = unlessBroken(() => fromJson(json));
  return value instanceof Map ? value : undefined;
}

/** `fact_caching = jsonfile`, in the files of ansible-core 2.20, so that each program finds what the other has left. */
export class FactCache {
  constructor(
    private readonly settings: FactCacheSettings,
    private readonly warnings: Set<string>,
    private readonly isReadOnly: boolean,
  ) {}

  private pathOf(host: string): string {
    // Only a percent sign that would look like one of these escapes is escaped, so other names stay Ansible's.
    const name = host.replace(/\/|%(?=2[F5])/g, encodeURIComponent);
    return join(this.settings.folder, `${this.settings.prefix}s1_${name}`);
  }

  read(host: string): CachedFacts | undefined {
    const [path, { seconds }] = [this.pathOf(host), this.settings];
    return this.warningOfFailure(() => {
      const status = statSync(path, { throwIfNoEntry: false });
      if (!status || (seconds > 0 && Date.now() - status.mtimeMs > seconds * 1000)) return undefined;
      const all = mappingIn(toText(mappingIn(readFileSync(path, 'utf8'))?.get(PAYLOAD) ?? ''));
      if (!all) throw new Error(`${path} is damaged`);
      const facts = [...(withoutTypeTags(all) as Dict)].filter(([name]) => !isRestrictedFact(String(name)));
      return { facts: new Map(facts), areGathered: all.get(GATHERED) === true };
    });
  }

  write(host: string, { facts, areGathered }: CachedFacts): void {
    if (this.isReadOnly) return;
    this.warningOfFailure(() => {
      if (facts.size === 0) return rmSync(this.pathOf(host), { force: true });
      const payload = toJson(new Map(facts).set(GATHERED, areGathered), { asciiOnly: true });
      const draft = join(this.settings.folder, `.${randomUUID()}`);
      mkdirSync(this.settings.folder, { recursive: true });
      try {
        writeFileSync(draft, toJson(dict({ [PAYLOAD]: payload })), { flag: 'wx', mode: 0o644 });
        renameSync(draft, this.pathOf(host));
      } finally {
        rmSync(draft, { force: true });
      }
    });
  }

  private warningOfFailure<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      this.warnings.add(`The cache of facts could not be used: ${(error as Error).message}`);
      return undefined;
    }
  }
}
