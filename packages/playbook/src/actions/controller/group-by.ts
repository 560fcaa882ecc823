import { parseAs, TEXTS } from '../../playbook/keywords.js';
import { dict, toText } from '../../template/value.js';
import { ActionError } from '../action.js';
import { isComputed, type ControllerAction } from './controller-action.js';

export const groupBy: ControllerAction = {
  parameters: ['key', 'parents'],
  run(call) {
    const { args, inventory, target } = call;
    const nameFrom = (key: string, text: string): string => {
      const name = text.replaceAll(' ', '-');
      if (isComputed(call, key)) call.scope.provenance.addName(name, text);
      return name;
    };
    if (!args.has('key')) throw new ActionError("the 'key' param is required when using group_by");
    const name = nameFrom('key', toText(args.get('key')!));
    const parents = parseAs(TEXTS, 'parents', args.get('parents') ?? 'all').map((text) =>
      nameFrom('parents', text),
    );
    const { groups } = inventory.settled();
    const newParents = parents.filter(
      (parent) => parent !== name && !groups.get(name)?.parents.has(groups.get(parent)!),
    );
    if (!groups.has(name) || newParents.length > 0) {
      inventory.change((all) => {
        const group = all.group(name);
        for (const parent of newParents) all.addChild(all.group(parent), group);
      });
    }
    const changed = newParents.length > 0 || !groups.get(name)!.hosts.has(target);
    inventory.join(target, name);
    return dict({ changed, add_group: name, parent_groups: parents });
  },
};
