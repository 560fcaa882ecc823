import { basename } from 'node:path';
import { shellQuote } from '../../template/python-text.js';
import { needFile } from '../../template/search-path.js';
import { dict } from '../../template/value.js';
import { splitWords } from '../../words.js';
import { ActionError } from '../action.js';
import { textOf } from './arguments.js';
import { commandResult, runAsOnTerminal } from './command-result.js';
import { INLINE_OPTIONS } from './command.js';
import { hostAction } from './host.js';
import { localFile } from './local-file.js';
import { interpreterLine } from './run-module.js';

const FIRST_WORD = /^(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s'"\\])+/;

export const script = hostAction({
  freeForm: INLINE_OPTIONS,
  parameters: ['_raw_params', 'cmd', 'creates', 'removes', 'chdir', 'executable', 'decrypt'],
  async run(call, host) {
    const { args, environment } = call;
    const [creates, removes, chdir] = ['creates', 'removes', 'chdir'].map((name) => textOf(args, name));
    const line = (textOf(args, '_raw_params') ?? textOf(args, 'cmd') ?? '').trim();
    const name = splitWords(line)?.[0];
    if (!name) throw new ActionError('"script" needs the name of a file, with all its quotes closed');
    if (creates && (await host.exists(creates)))
      return dict({ skipped: true, msg: `${creates} exists, matching creates option` });
    if (removes && !(await host.exists(removes)))
      return dict({ skipped: true, msg: `${removes} does not exist, matching removes option` });
    if (chdir && !chdir.startsWith('/')) throw new ActionError(`chdir ${chdir} must be an absolute path`);
    const file = localFile(call, needFile(call.scope, 'files', name));
    if (call.checkMode && (creates || removes)) return dict({ changed: true });
    if (call.checkMode) return dict({ skipped: true, msg: 'Check mode is not supported for this task.' });

    const path = shellQuote(await host.upload(basename(name), file.pieces()));
    const start = file.start().toString();
    const named = interpreterLine(start).map(shellQuote).join(' ');
    const lead = textOf(args, 'executable') || named || (start.includes('\0') ? '' : '/bin/sh');
    const text = `chmod u+x ${path}; ${lead} ${path}${line.replace(FIRST_WORD, '')}`;
    const outcome = await runAsOnTerminal(host, {
      invocation: { script: text, secret: host.isSecret(line) },
      environment,
      chdir,
    });
    if (outcome.note) throw new ActionError(`Unable to change directory to ${chdir}`);
    return commandResult(outcome, false);
  },
});
