import { basename } from 'node:path';
import { expandedWord } from '../../connection/index.js';
import { shellQuote } from '../../template/python-text.js';
import { needFile } from '../../template/search-path.js';
import { dict } from '../../template/value.js';
import { splitWords } from '../../words.js';
import { ActionError } from '../action.js';
import { textOf, textVariable } from './arguments.js';
import { commandResult } from './command-result.js';
import { INLINE_OPTIONS } from './command.js';
import { hostAction } from './host.js';
import { localFile } from './local-file.js';
import { runLine } from './run-line.js';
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
    const variables = environment.map(([key, value]) => `${key}=${shellQuote(value)} `).join('');
    const folder = chdir ? `cd ${expandedWord(chdir)} && ` : '';
    const command = `chmod u+x ${path}; ${folder}${variables}${lead} ${path}${line.replace(FIRST_WORD, '')}`;
    const shell = textVariable(call.hostScope, 'ansible_shell_executable') ?? '/bin/sh';
    // As in Ansible, whose shell so outlives the script, and tells of a signal that has ended it.
    const job = { command, shell, ending: ' && true' };
    return commandResult(await runLine(host, job, variables !== '' || host.isSecret(line)), false);
  },
});
