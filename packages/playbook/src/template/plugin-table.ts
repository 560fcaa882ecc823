import { nearestName } from '@factotum/graph';
import { followUnknown } from '../secrets/derivation.js';
import { builtinWithCall, entryOf, type Builtin, type Table } from './builtin.js';
import { settle } from './deferred.js';
import type { OtherPlugins, PluginKind } from './scope.js';
import { captured, fail, represent, TemplateError, type Dict, type Value } from './value.js';

const PREFIX = /^ansible\.(builtin|legacy)\./;

/** The filters, the tests or the lookups, by their short and their full names. */
export class PluginTable {
  constructor(
    private readonly kind: PluginKind | 'lookup',
    private readonly table: Table,
  ) {}

  get names(): string[] {
    return Object.keys(this.table);
  }

  get(name: string, others?: OtherPlugins): Builtin {
    const own = entryOf(this.table, name.replace(PREFIX, ''));
    const { kind } = this;
    if (own && !others?.overrides(kind, name)) return own;
    if (kind === 'lookup' || !others || (!own && !others.has(kind, name)))
      return fail(this.problem(name, others)!);
    return builtinWithCall('subject * **', ({ positional, named, scope }, subject) => {
      const [given, options] = [settle([subject, ...positional]) as Value[], settle(named) as Dict];
      const result = captured(() => others.call(kind, name, given, options));
      if (result instanceof TemplateError) {
        if (!scope.provenance.holdsSecret(represent([given, options]))) throw result;
        fail(`the ${kind} "${name}" failed. Its message is not shown, because it was given a secret`);
      }
      followUnknown([...given, options], result, scope.provenance);
      return result;
    });
  }

  /** Why the name is refused, if it is. */
  problem(name: string, others?: OtherPlugins): string | undefined {
    const shortName = name.replace(PREFIX, '');
    if (this.kind === 'lookup' && others?.overrides(this.kind, name))
      return `the lookup "${name}" is a plugin of yours in Python, which is not supported`;
    if (entryOf(this.table, shortName)) return undefined;
    if (this.kind !== 'lookup' && others?.has(this.kind, name)) return undefined;
    const nearest = nearestName(shortName, this.names);
    return `the ${this.kind} "${name}" is not supported${nearest ? ` (did you mean "${nearest}"?)` : ''}`;
  }
}
