import { splitPattern } from '../inventory/patterns.js';
import { actionNameOf } from '../playbook/invocation.js';
import type { Play, Task } from '../playbook/model.js';
import { literalOf } from '../source/templates.js';
import type { Templated } from '../template/template.js';
import { toText } from '../template/value.js';

const NAMING_ARGUMENTS: Record<string, string[]> = {
  add_host: ['name', 'hostname', 'host', 'groups', 'groupname', 'group'],
  group_by: ['key', 'parents'],
};

function termsOf(written: Templated | undefined): string[] {
  return [literalOf(written ?? []) ?? []].flat(2).map(toText).flatMap(splitPattern);
}

/** The hosts and groups that a task of `add_host` or `group_by` spells out. */
export function namesAddedBy({ invocation }: Task): string[] {
  return NAMING_ARGUMENTS[actionNameOf(invocation)].flatMap((key) => termsOf(invocation.written.get(key)));
}

/** Whether a play is sure to have a host, once each of these names has one. */
export function isForAnyOf(names: Set<string>, play: Play): boolean {
  const terms = termsOf(play.hosts.patterns);
  return terms.some((term) => names.has(term)) && !terms.some((term) => /^[!&]/.test(term));
}
