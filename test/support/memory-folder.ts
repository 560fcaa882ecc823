import { readFileSync, statfsSync } from 'node:fs';

const FOLDER = '/dev/shm';
const NEEDED_BYTES = 4 * 2 ** 30;

/**
 * A folder for temporary files that lies in memory, if the machine has one that is roomy and lets programs run.
 * The tests write, sync and remove a great many files.
 */
export function memoryFolder() {
  try {
    const mount = readFileSync('/proc/mounts', 'utf8')
      .split('\n')
      .findLast((line) => line.includes(` ${FOLDER} tmpfs rw`));
    const { bavail, bsize } = statfsSync(FOLDER);
    return mount && !mount.includes('noexec') && bavail * bsize >= NEEDED_BYTES ? FOLDER : undefined;
  } catch {
    return undefined;
  }
}
