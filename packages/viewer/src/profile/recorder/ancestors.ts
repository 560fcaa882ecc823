import { readFileSync } from 'node:fs';
import type { Link } from '../processes.js';

/** Read now, since an app may change its title and its arguments. */
const self: Link = {
  pid: process.pid,
  commandLine: [process.argv0, ...process.execArgv, ...process.argv.slice(1)].join(' '),
};

/** This process, its parent and so on, as far as the command that `reader` started. Gives nothing if one is unknown. */
export function chainUpTo(reader: number, nodeParent: number | undefined): Link[] | undefined {
  if (process.platform === 'win32') return chainOnWindows(reader, nodeParent);
  const chain = [self];
  try {
    for (let pid = process.ppid; pid !== reader;) {
      if (pid <= 1) return undefined;
      const [parent, commandLine] = process.platform === 'linux' ? askProc(pid) : askPs(pid);
      chain.push({ pid, commandLine });
      pid = parent;
    }
    return chain;
  } catch {
    return undefined;
  }
}

function askProc(pid: number): [parent: number, commandLine: string] {
  const [, parent] = /^PPid:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))!;
  return [Number(parent), readFileSync(`/proc/${pid}/cmdline`, 'utf8').replaceAll('\0', ' ').trim()];
}

function askPs(pid: number): [parent: number, commandLine: string] {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- Loaded late, so that it costs the start nothing.
  const { execFileSync } = require('node:child_process') as typeof import('node:child_process');
  const line = execFileSync('ps', ['-ww', '-o', 'ppid=', '-o', 'args=', '-p', `${pid}`], {
    encoding: 'utf8',
  });
  const [, parent, commandLine] = /^(\d+)\s+(.*)/s.exec(line.trim())!;
  return [Number(parent), commandLine.replaceAll('\\012', '\n')];
}

/** Windows has no quick way to read another's command line, but a package manager tells its script. */
function chainOnWindows(reader: number, nodeParent: number | undefined): Link[] | undefined {
  if (process.ppid === reader) return [self];
  const script = process.env.npm_lifecycle_script;
  if (script === undefined) return process.ppid === nodeParent ? [self] : undefined;
  return [self, { pid: 0, commandLine: `sh -c ${script.replaceAll('\\', '/')}` }];
}
