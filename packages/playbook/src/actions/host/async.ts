import { randomInt } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { ConnectionError, expandedWord } from '../../connection/index.js';
import { callPython, DETACH_MODULE, moduleResult, type Module } from '../../modules/index.js';
import { toJson } from '../../template/json.js';
import { shellQuote } from '../../template/python-text.js';
import { dict, type Dict } from '../../template/value.js';
import { ActionError, type Call } from '../action.js';
import { changed, textVariable } from './arguments.js';
import { interpreterOf, pythonArguments, type ModuleHost } from './run-module.js';

const FIRST_LOOK_SECONDS = 0.1;

const jobFolder = ({ hostScope }: Call): string =>
  textVariable(hostScope, 'ansible_async_dir') ?? '~/.ansible_async';

/** Waits, unless the task is ended meanwhile. */
export async function pause(seconds: number, { signal }: Call): Promise<void> {
  await delay(seconds * 1000, undefined, { signal }).catch(() => signal.throwIfAborted());
}

/** What `async_status` gives. With `erase`, the job is forgotten. */
export async function jobStatus(host: ModuleHost, id: string, erase: boolean): Promise<Dict> {
  const folders = (await host.session()).toSameHost().flatMap(({ folder }) => folder || []);
  const places = [...folders.map(shellQuote), expandedWord(jobFolder(host.call))];
  const outcome = await host.shell(
    `for folder in ${places.join(' ')}; do file=$folder/${shellQuote(id)}; [ -f "$file" ] && break; done
    printf %s "$file" >&2; ${erase ? 'rm' : 'cat'} "$file" 2>/dev/null`,
  );
  const file = outcome.stderr.bytes.toString();
  const job = { ansible_job_id: id, results_file: file, started: true };
  if (outcome.status !== 0) return dict({ ...job, finished: true, failed: true, msg: 'could not find job' });
  if (erase) return dict({ ansible_job_id: id, erased: file, started: false, finished: false });
  const result = moduleResult(outcome);
  return changed(new Map([...dict({ stdout: '', stderr: '' }), ...result]), {
    ...job,
    finished: result.get('finished') !== false,
  });
}

/** Looks sooner than `poll` at first, and bears a connection that is lost meanwhile. */
async function awaitJob(host: ModuleHost, id: string, seconds: number, poll: number): Promise<Dict> {
  const deadline = Date.now() + seconds * 1000;
  const late = dict({
    failed: true,
    msg: `async task did not complete within the requested time - ${seconds}s`,
  });
  for (let wait = FIRST_LOOK_SECONDS; ; wait = Math.min(wait * 1.5, poll)) {
    await pause(wait, host.call);
    try {
      const status = await jobStatus(host, id, false);
      if (status.get('finished') !== true) {
        // The host ends the job at its limit and says so, unless it has restarted.
        if (Date.now() > deadline + 5000) return late;
        continue;
      }
      await jobStatus(host, id, true);
      return status.get('msg') === 'Timeout exceeded' ? late : status;
    } catch (error) {
      if (!(error instanceof ConnectionError && error.unreachable) || Date.now() > deadline) throw error;
      await host.hangUp();
    }
  }
}

/** Runs a module apart from the connection, and waits for it unless `poll` is 0. */
export async function runDetached(host: ModuleHost, module: Module, args: Dict, name: string): Promise<Dict> {
  const { call } = host;
  const { seconds, poll } = call.async!;
  if (module.style !== 'python')
    throw new ActionError('async works only with modules that use AnsibleModule.');
  const session = await host.session();
  const id = `j${randomInt(1e12)}`;
  // A result repeats the arguments. The session's folder goes at the end of the run.
  const isFleeting = call.checkMode || host.isSecret(toJson(args) + call.environment.join());
  const job = {
    module: module.pythonName,
    arguments: pythonArguments(call, args, name, '/tmp'),
    results: `${isFleeting ? session.folder : jobFolder(call)}/${id}`,
    seconds,
  };
  const pythonCall = {
    interpreter: interpreterOf(call),
    module: DETACH_MODULE.name,
    files: [...module.files, DETACH_MODULE],
    arguments: JSON.stringify(job),
    environment: call.environment,
  };
  const started = moduleResult(await callPython(session, pythonCall, call.signal));
  if (started.has('failed')) return started;
  if (poll > 0) return awaitJob(host, id, seconds, poll);
  // Its folder must outlast it, even if later tasks get a new session.
  if (isFleeting) session.hold();
  return changed(started, { ansible_job_id: id, started: true, finished: false, changed: true });
}
