import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startSshd, type Sshd } from '../../../packages/playbook/test/support/sshd.js';
import { milliseconds, ratio, repoRoot, sideBySide, timeProcess, type Suite } from '../measure.js';

const FACTOTUM_PLAY = join(repoRoot, 'packages/playbook/dist/factotum-play.cjs');

interface Size {
  tasks: number;
  hosts: number;
  rounds: number;
  withAnsible: boolean;
}

const SIZES: Size[] = [
  { tasks: 20, hosts: 3, rounds: 5, withAnsible: true },
  { tasks: 10, hosts: 20, rounds: 1, withAnsible: true },
  // Ansible would need many minutes, so the size above stands in for this one.
  { tasks: 200, hosts: 20, rounds: 1, withAnsible: false },
];

async function measure(
  { tasks, hosts, rounds, withAnsible }: Size,
  sshd: Sshd,
  folder: string,
): Promise<Record<'ours' | 'ansible' | 'floor', number>> {
  const sockets = join(folder, 'cp');
  mkdirSync(sockets, { recursive: true });
  const names = Array.from({ length: hosts }, (_, index) => `host${index}`);
  const steps = Array.from(
    { length: tasks },
    (_, index) => `    - name: Task ${index}\n      command: /bin/true\n`,
  );
  writeFileSync(join(folder, 'play.yaml'), `- hosts: all\n  gather_facts: no\n  tasks:\n${steps.join('')}`);
  writeFileSync(join(folder, 'hosts'), names.join('\n'));

  const timeRun = (command: string, lead: string[], env?: NodeJS.ProcessEnv): number => {
    const args = [...lead, 'play.yaml', '-i', 'hosts', `--ssh-common-args=-F ${sshd.config}`];
    const { ms, stdout } = timeProcess(command, args, { cwd: folder, env });
    if (stdout.split(` ok=${tasks} `).length !== hosts + 1)
      throw new Error(`${command} did not run every task:\n${stdout}`);
    return ms;
  };
  const ansible = (): number => {
    try {
      return timeRun('ansible-playbook', [], {
        ...process.env,
        LC_ALL: 'C.UTF-8',
        ANSIBLE_HOME: folder,
        ANSIBLE_PIPELINING: '1',
        ANSIBLE_PYTHON_INTERPRETER: '/usr/bin/python3',
        ANSIBLE_SSH_CONTROL_PATH_DIR: sockets,
      });
    } finally {
      for (const socket of readdirSync(sockets))
        spawnSync('ssh', ['-F', 'none', '-S', join(sockets, socket), '-O', 'exit', 'host']);
    }
  };
  const plainSsh = `for host in ${names.join(' ')}; do ssh -F "$0" $host "$1" & done; wait`;

  return sideBySide(rounds, {
    ours: () => timeRun(process.execPath, [FACTOTUM_PLAY], { ...process.env, NO_COLOR: '1' }),
    ansible: withAnsible ? ansible : () => NaN,
    floor: () => timeProcess('sh', ['-c', plainSsh, sshd.config, '/bin/true\n'.repeat(tasks)]).ms,
  });
}

export const run: Suite = async (scratch) => {
  const sshd = await startSshd('/usr/sbin/sshd', scratch);
  try {
    const againstAnsible = [['Playbook', 'factotum-play', 'ansible-playbook', 'Speed-up']];
    const againstFloor = [['Playbook', 'factotum-play', 'Plain ssh', 'Times the floor']];
    for (const size of SIZES) {
      const { ours, ansible, floor } = await measure(size, sshd, join(scratch, String(size.tasks)));
      const lead = [`${size.tasks} tasks, ${size.hosts} hosts`, milliseconds(ours)];
      if (size.withAnsible) againstAnsible.push([...lead, milliseconds(ansible), ratio(ansible / ours)]);
      // Rounded up, because here less is better.
      againstFloor.push([
        ...lead,
        milliseconds(floor),
        `${(Math.ceil((ours / floor) * 10) / 10).toFixed(1)}×`,
      ]);
    }
    return [againstAnsible, againstFloor];
  } finally {
    await sshd.stop();
  }
};
