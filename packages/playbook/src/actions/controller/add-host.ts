import { isPasswordVariable } from '../../connection/index.js';
import { isHostName, splitPort } from '../../inventory/host-entry.js';
import { MAX_HOSTS } from '../../limits.js';
import { parseAs, TEXTS } from '../../playbook/keywords.js';
import { Censored } from '../../secrets/censored.js';
import { MASK } from '../../secrets/masks.js';
import { dict, equals, toText, type Value } from '../../template/value.js';
import { literalOf } from '../../source/templates.js';
import { Inherited } from '../../template/template.js';
import { ActionError } from '../action.js';
import { isComputed, type ControllerAction } from './controller-action.js';

const NO_VARIABLE: Value[] = ['name', 'hostname', 'groupname', 'groups'];

export const addHost: ControllerAction = {
  runsOnce: true,
  run(call) {
    const { args, inventory } = call;
    const { provenance } = call.scope;
    for (const [key, value] of args)
      if (value !== null && isPasswordVariable(toText(key))) provenance.addSecret(toText(value));
    const given = args.get('name') ?? args.get('hostname') ?? args.get('host');
    if (given === undefined) throw new ActionError('name, host or hostname needs to be provided');
    const [name, port] = splitPort(toText(given));
    if (!isHostName(name)) throw new ActionError('this is not a host name');
    const listed = parseAs(
      TEXTS,
      'groups',
      args.get('groupname') ?? args.get('groups') ?? args.get('group') ?? [],
    );
    const groups = listed
      .flatMap((text) => text.split(','))
      .map((group) => group.trim())
      .filter(Boolean);
    const isSecret = isComputed(call, 'name', 'hostname', 'host') && provenance.addName(name, toText(given));
    if (isComputed(call, 'groupname', 'groups', 'group'))
      for (const group of groups) provenance.addName(group);
    const variables = new Map([...args].filter(([key]) => !NO_VARIABLE.includes(key)));
    if (port) variables.set('ansible_ssh_port', BigInt(port));

    const changed = inventory.change((all) => {
      const known = all.hosts.get(name);
      if (!known && all.hosts.size >= MAX_HOSTS)
        throw new ActionError(`the inventory already has ${MAX_HOSTS} hosts`);
      const host = known ?? all.addHost(name, all.ungrouped);
      if (!known && isSecret) host.label = `${MASK}(${all.hosts.size})`;
      const isNew = ([key, value]: [Value, Value]): boolean =>
        !host.variables.has(toText(key)) ||
        !equals(literalOf(host.variables.get(toText(key))!) ?? null, value);
      const differs =
        !known || [...variables].some(isNew) || groups.some((group) => !host.groups.has(all.group(group)));
      for (const [key, value] of variables) {
        const kept = provenance.isEmpty ? value : new Inherited(value, provenance);
        host.variables.set(toText(key), call.noLog ? new Censored(kept) : kept);
      }
      for (const group of groups) all.addHost(name, all.group(group));
      return differs;
    });
    return dict({ changed, add_host: dict({ host_name: name, groups, host_vars: variables }) });
  },
};
