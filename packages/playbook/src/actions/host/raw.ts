import { LOGIN_SHELL } from '../../connection/index.js';
import { dict } from '../../template/value.js';
import { ActionError } from '../action.js';
import { textOf } from './arguments.js';
import { commandResult, runAsOnTerminal } from './command-result.js';
import { INLINE_OPTIONS } from './command.js';
import { hostAction } from './host.js';

export const raw = hostAction({
  freeForm: INLINE_OPTIONS,
  async run(call, host) {
    if (call.environment.length > 0) call.warn('raw module does not support the environment keyword');
    if (call.checkMode) return dict({ skipped: true });
    const script = textOf(call.args, '_raw_params') ?? '';
    const { ssh, become } = call.route();
    const shell = textOf(call.args, 'executable') || (ssh && !become ? LOGIN_SHELL : undefined);
    const outcome = await runAsOnTerminal(host, {
      invocation: { script, shell, secret: host.isSecret(script) },
    });
    if (outcome.note) throw new ActionError(`The shell ${String(shell)} cannot be run on the host.`);
    return commandResult(outcome, false);
  },
});
