import { setTimeout as delay } from 'node:timers/promises';
import { MAX_TIMEOUT_SECONDS } from '../../limits.js';
import { BOOLEAN, parseAs } from '../../playbook/keywords.js';
import { dict, toText } from '../../template/value.js';
import { ActionError } from '../action.js';
import { timestamp } from '../timestamp.js';
import type { ControllerAction, ControllerCall } from './controller-action.js';

async function ask(call: ControllerCall, echo: boolean): Promise<string> {
  if (!call.prompter.isInteractive) {
    call.warn('Not waiting for response to prompt as stdin is not interactive');
    return '';
  }
  const prompt = toText(call.args.get('prompt') ?? 'Press enter to continue, Ctrl+C to interrupt');
  const answer = await call.prompter.ask(`${call.scope.provenance.hide(prompt)}: `, echo, call.signal);
  if (answer === undefined) throw new ActionError('user requested abort!');
  if (!echo) call.scope.provenance.addSecret(answer);
  return answer;
}

export const pause: ControllerAction = {
  runsOnce: true,
  parameters: ['seconds', 'minutes', 'prompt', 'echo'],
  async run(call) {
    const { args } = call;
    if (args.has('seconds') && args.has('minutes'))
      throw new ActionError('parameters are mutually exclusive: minutes|seconds');
    const echo = parseAs(BOOLEAN, 'echo', args.get('echo') ?? true);
    const amount = args.get('seconds') ?? args.get('minutes') ?? undefined;
    const start = Date.now();
    let answer = '';
    if (amount === undefined) answer = await ask(call, echo);
    else {
      const seconds = Math.max(1, Math.trunc(Number(toText(amount))) * (args.has('minutes') ? 60 : 1));
      if (!(seconds <= MAX_TIMEOUT_SECONDS))
        throw new ActionError(`a pause must be a number, of up to ${MAX_TIMEOUT_SECONDS} seconds`);
      call.say(`Pausing for ${seconds} seconds`);
      await delay(seconds * 1000, undefined, { signal: call.signal });
    }
    const elapsed = (Date.now() - start) / 1000;
    const [shown, unit] = args.has('seconds') ? [elapsed, 'seconds'] : [elapsed / 60, 'minutes'];
    return dict({
      rc: 0n,
      stdout: `Paused for ${toText(Number(shown.toFixed(2)))} ${unit}`,
      stderr: '',
      start: timestamp(start),
      stop: timestamp(Date.now()),
      delta: BigInt(Math.floor(elapsed)),
      echo,
      user_input: answer,
    });
  },
};
