import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { expandHome } from '../home.js';

/** The Ansible whose modules we run. */
export interface Installation {
  /** The Python package `ansible`. */
  folder: string;
  version: string;
  /** The Python that it runs on, if that can be told. */
  python?: string;
  /** Where its Python looks for packages, and so for the collections that came with it. */
  pythonPath: string[];
}

const WHERE_IS_ANSIBLE = `
import sys
sys.path = [path for path in sys.path if path]
import ansible
print(ansible.__path__[0], sys.executable, *sys.path, sep="\\n")`;

function output(program: string, args: string[]): string {
  const options = { encoding: 'utf8', env: { ...process.env, LC_ALL: 'C.UTF-8' } } as const;
  return spawnSync(program, args, options).stdout ?? '';
}

function versionIn(folder: string): string {
  return /__version__ = ['"](.*)['"]/.exec(readFileSync(join(folder, 'release.py'), 'utf8'))![1];
}

function askPython(program: string, python: string[] | undefined): Installation | undefined {
  // Its own Python answers in a twentieth of the time that Ansible needs, but a wrapper script names none.
  const [folder, executable, ...pythonPath] = python
    ? output(python[0], [...python.slice(1), '-c', WHERE_IS_ANSIBLE]).split('\n')
    : [/module location = (.*)/.exec(output(program, ['--version']))?.[1] ?? ''];
  if (!folder) return undefined;
  return {
    folder,
    version: versionIn(folder),
    python: executable,
    pythonPath: [...pythonPath.filter(Boolean), dirname(folder)],
  };
}

/** In a virtual environment or conda's, the package lies beside its Python, unless another could come before it. */
function packageBeside(python: string): string | undefined {
  const lib = join(python, '../../lib');
  if (process.env.PYTHONPATH || process.env.PYTHONHOME || !existsSync(lib)) return undefined;
  const versions = readdirSync(lib).filter((name) => /^python3\.\d\d+$/.test(name));
  const [own, users] = [lib, expandHome('~/.local/lib')].map((root) =>
    join(root, versions[0] ?? '', 'site-packages/ansible'),
  );
  const isApart = ['pyvenv.cfg', 'conda-meta'].some((mark) => existsSync(join(lib, '..', mark)));
  return isApart && versions.length === 1 && existsSync(own) && !existsSync(users) ? own : undefined;
}

/** Finds the Ansible that `ansible-playbook` on the PATH belongs to. */
export function findInstallation(): Installation | undefined {
  const program = (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, 'ansible-playbook'))
    .find((path) => existsSync(path));
  if (!program) return undefined;
  const python = /^#! *(.*python.*)/.exec(readFileSync(program, 'utf8'))?.[1].trim().split(/ +/);
  const folder = python?.length === 1 && packageBeside(python[0]);
  if (!folder) return askPython(program, python);
  let pythonPath: string[] | undefined;
  return {
    folder,
    version: versionIn(folder),
    python: python[0],
    // Only collections need it, and asking takes as long as many tasks.
    get pythonPath() {
      return (pythonPath ??= askPython(program, python)?.pythonPath ?? []);
    },
  };
}
