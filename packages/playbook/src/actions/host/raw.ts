import { dict } from '../../template/value.js';
import { textOf } from './arguments.js';
import { commandResult } from './command-result.js';
import { INLINE_OPTIONS } from './command.js';
import { hostAction } from './host.js';
import { runLine } from './run-line.js';

export const raw = hostAction({
  freeForm: INLINE_OPTIONS,
  async run(call, host) {
    if (call.environment.length > 0) call.warn('raw module does not support the environment keyword');
    if (call.checkMode) return dict({ skipped: true });
    const command = textOf(call.args, '_raw_params') ?? '';
    const shell = textOf(call.args, 'executable') || undefined;
    return commandResult(await runLine(host, { command, shell }, host.isSecret(command)), false);
  },
});
