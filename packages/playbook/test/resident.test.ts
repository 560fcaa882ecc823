import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, it, onTestFinished } from 'vitest';
import { describeWith } from '../../../test/support/programs.js';
import { createProject } from '../../../test/support/project.js';
import { RESIDENT_PROGRAM } from '../src/modules/resident-program.js';

/**
 * A signal that comes just before a wait begins does not interrupt it. Here none ever does: another thread takes
 * them all, and no timer is left to make up for it.
 */
const WITHOUT_INTERRUPTS = `
import signal, sys, threading, types
threading.Thread(target=threading.Event().wait, daemon=True).start()
signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGCHLD, signal.SIGALRM])
signal.pthread_sigmask = lambda *_: []
sys.modules["ansible.module_utils.basic"] = types.SimpleNamespace()
`;

describeWith(['python3', 'mkfifo'], 'the resident Python', () => {
  it('reports the end of a module even if the signal interrupts none of its waits', async () => {
    const root = createProject({
      'resident.py': WITHOUT_INTERRUPTS + RESIDENT_PROGRAM,
      'library/brief.py': 'raise SystemExit(7)',
    });
    execFileSync('mkfifo', [join(root, 'queue')]);
    const python = spawn('python3', ['resident.py', root, join(root, 'library')], { cwd: root });
    onTestFinished(() => void python.stdin.end());
    const queue = createInterface(createReadStream(join(root, 'queue')));
    for (const id of ['1', '2', '3']) {
      const request = { id, slot: 'slot', module: 'brief', environment: [], arguments: '{}' };
      python.stdin.write(`${JSON.stringify(request)}\n`);
      expect(await once(queue, 'line')).toEqual([`slot ${id} done 7`]);
    }
  });
});
