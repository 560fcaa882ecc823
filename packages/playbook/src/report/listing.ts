import { printable } from '@factotum/graph/format';
import type { Host } from '../inventory/inventory.js';
import type { Options } from '../options.js';
import { tasksOf, type Play, type Task } from '../playbook/model.js';
import { hostsOfPlay } from '../playbook/play-hosts.js';
import type { Playbook } from '../playbook/project.js';
import { tagsOf } from '../playbook/tags.js';
import { titleOf, titleOfPlay } from '../playbook/titles.js';
import { Refused } from '../source/sources.js';
import { JSON_VERSION } from './json-report.js';

const selectedTasks = ({ sections }: Play): Task[] =>
  sections.flatMap(tasksOf).filter((task) => task.isSelected);

/** None, if only the answer to a prompt will tell. */
function knownHosts(play: Play, playbook: Playbook): Host[] {
  try {
    return hostsOfPlay(play, playbook, new Set());
  } catch (error) {
    if (error instanceof Refused) return [];
    throw error;
  }
}

/** How many tasks there are on all hosts, as far as can be told without running any. */
export function plannedWork(playbook: Playbook): number {
  return playbook.plays.reduce(
    (sum, play) => sum + selectedTasks(play).length * knownHosts(play, playbook).length,
    0,
  );
}

/** Each play with its hosts, and its tags or its tasks in an order in which they could run. */
export function listPlays(playbook: Playbook, options: Options): string {
  const { project } = playbook;
  const hide = (text: string): string => project.sources.hideAll(text);
  const plays = playbook.plays.map((play) => ({
    name: hide(titleOfPlay(play, project.variables.scope(play))),
    hosts: knownHosts(play, playbook).map(({ name }) => name),
    tasks: selectedTasks(play).map((task) => ({
      name: hide(titleOf(task)),
      file: task.location.file,
      line: task.location.line,
      tags: tagsOf(task.lineage, task.location, { ...project, assets: play.assets }),
      dependsOn: task.dependsOn?.map(hide),
    })),
  }));
  if (options.json) return JSON.stringify({ version: JSON_VERSION, exitCode: 0, plays });

  const describe = ({ name, dependsOn, tags }: (typeof plays)[number]['tasks'][number]): string =>
    [
      `      ${name}`,
      dependsOn?.length && `after: ${dependsOn.join(', ')}`,
      tags.length && `TAGS: [${tags.join(', ')}]`,
    ]
      .filter(Boolean)
      .join('\t');
  const lines = plays.flatMap(({ name, hosts, tasks }, index) => [
    '',
    `  play #${index + 1}${options.listHosts ? '' : ` (${hosts.join(', ')})`}: ${name}`,
    ...(options.listHosts ? [`    hosts (${hosts.length}):`, ...hosts.map((host) => `      ${host}`)] : []),
    ...(options.listTasks ? ['    tasks:', ...tasks.map(describe)] : []),
    ...(options.listTags
      ? [`      TASK TAGS: [${[...new Set(tasks.flatMap(({ tags }) => tags))].sort().join(', ')}]`]
      : []),
  ]);
  return ['', `playbook: ${options.playbook}`, ...lines].map(printable).join('\n');
}
