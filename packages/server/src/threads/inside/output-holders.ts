// Finds a process that can still write to this thread's output.
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';

/** Processes and their files come and go while they are read. */
function unlessGone<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

const fileOf = (pid: number, fd: string): string | undefined =>
  unlessGone(() => readlinkSync(`/proc/${pid}/fd/${fd}`));

function statusOf(pid: number): { isAlive: boolean; session: number; startedAt: number } | undefined {
  const fields = unlessGone(() => readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)!.split(' '));
  return fields && { isAlive: fields[0] !== 'Z', session: Number(fields[3]), startedAt: Number(fields[19]) };
}

const STANDARD = ['1', '2'];
const own = statusOf(process.pid);
const outputs = STANDARD.flatMap((fd) => fileOf(process.pid, fd) ?? []);
let lastHolder: number | undefined;

function holdsOutput(pid: number): boolean {
  const status = statusOf(pid);
  if (!status?.isAlive || status.startedAt < own!.startedAt) return false;
  // A shell keeps it under another number while it redirects. Another user's files cannot be listed.
  const fds = status.session === own!.session ? unlessGone(() => readdirSync(`/proc/${pid}/fd`)) : STANDARD;
  return !fds || fds.some((fd) => outputs.includes(fileOf(pid, fd)!));
}

function findHolder(seen: Set<number>): number | undefined {
  const pids = readdirSync('/proc')
    .map(Number)
    .filter((pid) => pid > 0 && !seen.has(pid));
  if (pids.length === 0) return undefined;
  // One of them may have started another meanwhile, and ended.
  return pids.find(holdsOutput) ?? findHolder(new Set([...seen, ...pids]));
}

/** Only Linux can tell that there is none. */
export function mayOutputBeHeld(): boolean {
  if (!own) return true;
  if (lastHolder === undefined || !holdsOutput(lastHolder)) lastHolder = findHolder(new Set([process.pid]));
  return lastHolder !== undefined;
}
