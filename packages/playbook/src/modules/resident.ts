import { deflateSync } from 'node:zlib';
import {
  ConnectionError,
  expandedWord,
  MAX_INLINE_BYTES,
  type JobOutcome,
  type Session,
  type Worker,
} from '../connection/index.js';
import { shellQuote } from '../template/python-text.js';
import { ALWAYS_IMPORTED, type PythonFile } from './python-files.js';
import { RESIDENT_PROGRAM } from './resident-program.js';

export interface PythonCall {
  /** The words that start Python; or several programs, of which the first that the host has is taken. */
  interpreter: { words: string[] } | { firstOf: string[] };
  /** What to run as `__main__`, and the files that it needs. */
  module: string;
  files: PythonFile[];
  /** JSON. */
  arguments: string;
  environment: [name: string, value: string][];
}

/** Python or the system reads these only when a process starts, so each set of them needs a Python of its own. */
const READ_AT_START = /^(PYTHON|LD_|DYLD_|LC_|LANG|HOME$|OPENSSL_)/;
/** Ansible's own modules that leave nothing behind in their process, and so need no fork each. */
const TIDY = /^ansible\.modules\.(blockinfile|copy|file|find|lineinfile|ping|replace|slurp|stat|tempfile)$/;
const NOT_FOUND = 127;

const archives = new Map<string, Buffer>();
const residents = new WeakMap<Session, Map<string, Resident>>();
let residentCount = 0;

/** Hosts mostly lack the same files, so each archive is made once. */
function archiveOf(files: PythonFile[]): Buffer {
  const key = files.map(({ hash }) => hash).join();
  if (!archives.has(key))
    archives.set(
      key,
      deflateSync(JSON.stringify(files.map(({ path, source }) => [path, source])), { level: 1 }),
    );
  return archives.get(key)!;
}

/** Shell code that leaves the words of the call's Python in `"$@"`. */
function choosePython({ interpreter, environment }: PythonCall): string {
  const searchesPath = 'words' in interpreter && interpreter.words.some((word) => !word.includes('/'));
  const exports = environment
    .filter(([name]) => READ_AT_START.test(name) || (searchesPath && name === 'PATH'))
    .map(([name, value]) => `export ${shellQuote(`${name}=${value}`)}`);
  const choice =
    'words' in interpreter
      ? `set -- ${interpreter.words.map((word) => expandedWord(word)).join(' ')}`
      : `for _f_at in ${interpreter.firstOf.map(shellQuote).join(' ')}; do command -v "$_f_at" && break; done\nset -- "$_f_at"`;
  return [...exports, choice].join('\n');
}

/** One Python on a host, with the files that it has been sent. */
class Resident {
  calls = 0;
  private readonly hashes = new Set<string>();

  constructor(
    private readonly session: Session,
    readonly worker: Worker,
  ) {}

  /** A small archive travels in the request, which spares a round trip. */
  private async deliver(
    archive: Buffer,
    signal: AbortSignal,
  ): Promise<{ base64: string } | { path: string }> {
    if (archive.length <= 2 * MAX_INLINE_BYTES) return { base64: archive.toString('base64') };
    return { path: await this.session.upload({ ending: '' }, [archive], signal) };
  }

  async call(call: PythonCall, signal: AbortSignal): Promise<JobOutcome> {
    const { module, files, environment } = call;
    const missing = files.filter(({ hash }) => !this.hashes.has(hash));
    const archive = missing.length > 0 ? await this.deliver(archiveOf(missing), signal) : undefined;
    await this.session.ready(signal);
    const answer = await this.worker.ask((id, slot) => {
      for (const { hash } of missing) this.hashes.add(hash);
      const shared = missing.map(({ name }) => name).filter((name) => ALWAYS_IMPORTED.includes(name));
      const tidy = TIDY.test(module) && environment.length === 0;
      const request = { id, slot, archive, shared, module, tidy, environment, arguments: call.arguments };
      return [JSON.stringify(request), JSON.stringify({ stop: id })];
    }, signal);
    if (answer?.words[3] === 'unsaved') throw this.session.lostFolder("The module's result was lost");
    if (answer?.words[3] === 'result') {
      const stdout = { bytes: Buffer.from(answer.words.slice(4).join(' ')), truncated: false };
      return { status: 0, stdout, stderr: answer.stderr };
    }
    if (answer) return { ...answer, status: Number(answer.words[2]) };
    const { words, stderr } = await this.worker.ended;
    if (words[2] === 'unstarted') throw this.session.lostFolder('Python could not start');
    // Whatever ended it may have harmed the session's folder too.
    this.session.retire();
    const said = stderr.bytes.toString().trim().split('\n').at(-1) || `it exited with ${words[2]}`;
    throw new ConnectionError(
      Number(words[2]) === NOT_FOUND
        ? `Python was not found on the host (${said}). Install it with "raw", or set ansible_python_interpreter.`
        : `Python could not run Ansible's code on the host: ${said}`,
      false,
    );
  }
}

function residentFor(session: Session, call: PythonCall): Resident {
  const started = residents.get(session) ?? new Map<string, Resident>();
  residents.set(session, started);
  const choice = choosePython(call);
  if (started.get(choice)?.worker.isGone === false) return started.get(choice)!;

  const library = `${session.folder}/python${residentCount++}`;
  const [folder, program] = [session.folder, `${library}.py`].map(shellQuote);
  const code = [
    choice,
    `printf %s ${shellQuote(RESIDENT_PROGRAM)} >${program}`,
    `exec "$@" ${program} ${folder} ${shellQuote(library)}`,
  ].join('\n');
  let worker = session.hire(code);
  if (!worker) {
    for (const [key, idle] of [...started].filter(([, { calls }]) => calls === 0)) {
      idle.worker.dismiss();
      started.delete(key);
    }
    worker = session.hire(code);
  }
  if (!worker) throw new ConnectionError('Too many different Pythons are at work on the host at once', false);
  return started.set(choice, new Resident(session, worker)).get(choice)!;
}

/** Runs a module in a fork of the host's resident Python, which is started if need be. */
export async function callPython(
  session: Session,
  call: PythonCall,
  signal: AbortSignal,
): Promise<JobOutcome> {
  await session.ready(signal);
  const resident = residentFor(session, call);
  resident.calls++;
  try {
    return await resident.call(call, signal);
  } finally {
    resident.calls--;
  }
}
