import { isPasswordVariable } from '../../connection/index.js';
import { BOOLEAN, IDENTIFIER, parseAs } from '../../playbook/keywords.js';
import { FinalValues } from '../../template/scope.js';
import { isTemplate, resolve, Template } from '../../template/template.js';
import { dict, toText } from '../../template/value.js';
import { ActionError } from '../action.js';
import type { ControllerAction } from './controller-action.js';

export const setFact: ControllerAction = {
  run(call) {
    const { args, written, scope } = call;
    const isCacheable = parseAs(BOOLEAN, 'cacheable', args.get('cacheable') ?? false);
    args.delete('cacheable');
    if (args.size === 0)
      throw new ActionError(
        'No key/value pairs provided, at least one is required for this action to succeed',
      );
    const values = new FinalValues();
    for (const [key, value] of args) {
      const text = toText(key);
      const name = written.has(text) && isTemplate(text) ? toText(resolve(new Template(text), scope)) : text;
      if (!IDENTIFIER.test(name)) throw new ActionError(`Invalid variable name '${name}'.`);
      if (name !== text) scope.provenance.addName(name);
      if (value !== null && isPasswordVariable(name)) scope.provenance.addSecret(toText(value));
      values.set(name, value);
    }
    call.assign(values);
    if (isCacheable) call.addFacts(new Map(values));
    return dict({ ansible_facts: new Map(values) });
  },
};
