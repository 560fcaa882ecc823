import { basename } from 'node:path';
import { buildPlan, type GraphTask } from '@factotum/graph';
import { loginCommand } from '../actions/host/index.js';
import { Code } from '../codes.js';
import { asList, asMapping, asText, checkKeys, field, requiredField } from '../source/shapes.js';
import type { Sources } from '../source/sources.js';
import { locate, type MappingNode, type YamlNode } from '../source/yaml-tree.js';
import { emptyAssets, type Origin } from './ansible-dialect.js';
import { plainTask } from './ansible-task.js';
import { FREE_TEXT } from '../actions/action.js';
import { readInvocation } from './invocation.js';
import { keywordsAround, readDependencies, readKeywords } from './keywords.js';
import type { Invocation, Lineage, Play, Task } from './model.js';

const PLAY_KEYWORDS = ['serial', 'max_fail_percentage'] as const;
const TASK_KEYWORDS = ['timeout', 'ignore_errors', 'become', 'no_log'] as const;
const TASK_KEYS = ['name', 'command', 'module', 'args', 'depends_on', ...TASK_KEYWORDS];

/** Reads `{ hosts, tasks }`, whose hosts have already become these patterns. */
export function readGraphPlaybook(
  root: MappingNode,
  patterns: string[],
  { folder, lineage }: Origin,
  sources: Sources,
): Play[] {
  const what = 'a playbook that is a mapping (an Ansible play starts with "- ")';
  checkKeys(root, ['name', 'hosts', 'tasks', ...PLAY_KEYWORDS], what, sources);
  const nodes = asList(requiredField(root, 'tasks', 'the playbook', sources), '"tasks"', sources);
  const result = buildPlan(nodes.flatMap((node) => readTask(node, lineage, sources) ?? []));
  if (!result.ok) {
    for (const diagnostic of result.diagnostics) sources.diagnostics.push(diagnostic);
    return [];
  }
  const play: Play = {
    title: asText(field(root, 'name'), '"name"', sources)?.text ?? basename(root.file.path),
    hosts: { patterns, location: locate(root.entries.get('hosts')?.key ?? root) },
    assets: emptyAssets(folder),
    lineage,
    keywords: readKeywords(root, PLAY_KEYWORDS, new Map(), sources, 'graph'),
    prompts: [],
    sections: [{ plan: result.plan, items: result.tasks.map(({ task }) => task) }],
  };
  return [play];
}

function readTask(
  node: YamlNode,
  outer: Lineage,
  sources: Sources,
): (GraphTask & { task: Task }) | undefined {
  const mapping = asMapping(node, 'a task', sources);
  if (!mapping) return undefined;
  node.file.markTask(node.start, node.end);
  // A misspelt key is one mistake, not also a missing one.
  const allKnown = checkKeys(mapping, TASK_KEYS, 'a task', sources);
  const isModule = mapping.entries.has('module');
  const [name, work] = ['name', isModule ? 'module' : 'command'].map((key) =>
    asText(
      allKnown ? requiredField(mapping, key, 'this task', sources) : field(mapping, key),
      `"${key}"`,
      sources,
    ),
  );
  const stray = mapping.entries.get(isModule ? 'command' : 'args')?.key;
  if (stray) {
    const fix = 'Give a task either a "command", or a "module" and its "args".';
    sources.report(
      Code.BadArguments,
      `"${stray.text}" cannot go with "${isModule ? 'module' : 'command'}"`,
      locate(stray),
      fix,
    );
  }
  const dependencies = readDependencies(mapping, sources);
  if (!name) return undefined;
  const invocation: Invocation =
    isModule && work
      ? readInvocation(work, [field(mapping, 'args') ?? []].flat(), undefined, sources, 'graph')
      : {
          name: 'command',
          action: loginCommand,
          location: locate(work ?? name),
          written: new Map([[FREE_TEXT, work?.text ?? '']]),
          mappings: [],
          places: new Map(),
        };
  const keywords = readKeywords(
    mapping,
    TASK_KEYWORDS,
    keywordsAround(mapping, outer.keywords),
    sources,
    'graph',
  );
  const task: Task = {
    ...plainTask(name.text, invocation, { ...outer, keywords }),
    location: locate(name),
    dependsOn: dependencies?.map((dependency) => dependency.name),
  };
  return { name: task.name, location: task.location, dependencies, task };
}
