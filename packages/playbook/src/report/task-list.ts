import { printable } from '@factotum/graph/format';
import type { Playbook } from '../playbook/load.js';
import type { Secrets } from '../secrets.js';
import { JSON_VERSION } from './json-report.js';

/** Each play with its hosts, and its tasks in an order in which they could run. */
export function listTasks(path: string, playbook: Playbook, secrets: Secrets, asJson: boolean): string {
  const plays = playbook.plays.map(({ name, targets, tasks }) => ({
    name: secrets.hide(name),
    hosts: targets.map((target) => target.name),
    tasks: tasks.map((task) => ({
      name: secrets.hide(task.name),
      line: task.location.line,
      dependsOn: task.dependsOn?.map((dependency) => secrets.hide(dependency)),
    })),
  }));
  if (asJson) return JSON.stringify({ version: JSON_VERSION, exitCode: 0, plays });
  const lines = plays.flatMap(({ name, hosts, tasks }, index) => [
    '',
    `  play #${index + 1} (${hosts.join(', ')}): ${name}`,
    '    tasks:',
    ...tasks.map(
      (task) => `      ${task.name}${task.dependsOn?.length ? `\tafter: ${task.dependsOn.join(', ')}` : ''}`,
    ),
  ]);
  return ['', `playbook: ${path}`, ...lines].map(printable).join('\n');
}
