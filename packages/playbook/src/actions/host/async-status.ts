import { ActionError } from '../action.js';
import { textOf } from './arguments.js';
import { jobStatus } from './async.js';
import { hostAction } from './host.js';

export const asyncStatus = hostAction({
  parameters: ['jid', 'mode'],
  async run({ args, sources, censor }, host) {
    const [id, mode = 'status'] = [textOf(args, 'jid'), textOf(args, 'mode')];
    if (!id || !/^[\w.]+$/.test(id)) throw new ActionError('"jid" must be the ansible_job_id of a task');
    if (mode !== 'status' && mode !== 'cleanup') throw new ActionError('"mode" must be status or cleanup');
    // Its result is that of the task which started the job.
    if (sources.secrets.isCensored(id)) censor();
    return jobStatus(host, id, mode === 'cleanup');
  },
});
