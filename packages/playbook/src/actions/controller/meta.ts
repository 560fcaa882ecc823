import { Code } from '../../codes.js';
import { FREE_TEXT } from '../action.js';
import { dict, toText } from '../../template/value.js';
import { ActionError } from '../action.js';
import type { ControllerAction } from './controller-action.js';

/** Each command, and whether the first host decides it for all. */
export const META_COMMANDS = {
  flush_handlers: false,
  end_host: false,
  end_role: false,
  reset_connection: false,
  noop: false,
  end_batch: true,
  end_play: true,
  clear_facts: true,
  refresh_inventory: true,
  clear_host_errors: true,
};
export type MetaCommand = keyof typeof META_COMMANDS;

const isCommand = (text: string): boolean => Object.hasOwn(META_COMMANDS, text);

/** It only names the command. The walk of the play carries it out. */
export const meta: ControllerAction = {
  parameters: [],
  check({ written, location }, sources) {
    const command = written.get(FREE_TEXT) ?? '';
    if (typeof command === 'string' && !isCommand(command.trim())) {
      const fix = `Supported here: ${Object.keys(META_COMMANDS).join(', ')}.`;
      sources.report(Code.UnsupportedKey, `"meta: ${command}" is not supported`, location, fix);
    }
  },
  run({ args }) {
    const command = toText(args.get(FREE_TEXT) ?? '').trim();
    if (!isCommand(command)) throw new ActionError(`"meta: ${command}" is not supported`);
    return dict({ msg: command });
  },
};
