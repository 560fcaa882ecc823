import { dirname, resolve } from 'node:path';
import { Code } from '../codes.js';
import { expandHome } from '../home.js';
import {
  asList,
  asMapping,
  asText,
  checkKeys,
  field,
  oneOrMany,
  optionalName,
  requiredField,
} from '../source/shapes.js';
import { compileNode, compileValue } from '../source/templates.js';
import { locate, type MappingNode, type YamlNode } from '../source/yaml-tree.js';
import type { VariableSet } from '../template/scope.js';
import type { Templated } from '../template/template.js';
import { toText } from '../template/value.js';
import { plainTask } from './ansible-task.js';
import { PLAY_KEYWORDS, readKeywords } from './keywords.js';
import { descend, inherit, ownVariables, SHARED_KEYS } from './lineage.js';
import {
  tasksOf,
  type Block,
  type Lineage,
  type Play,
  type PlayAssets,
  type Task,
  type TaskList,
} from './model.js';
import { addPluginsOf } from './own-plugins.js';
import { resolveEarly, type Project, type Reading } from './project.js';
import { readRoles } from './roles.js';
import { selects, tagsOf } from './tags.js';
import { readTaskFile, readTaskList } from './task-list.js';

const FACT_OPTIONS = ['gather_subset', 'gather_timeout', 'fact_path'];
const PLAY_KEYS = [
  ...'hosts tasks pre_tasks post_tasks roles handlers vars_files vars_prompt user'.split(' '),
  ...SHARED_KEYS,
  ...PLAY_KEYWORDS,
  ...FACT_OPTIONS,
];
const PROMPT_KEYS = [
  'name',
  'prompt',
  'default',
  'private',
  'confirm',
  'unsafe',
  'encrypt',
  'salt',
  'salt_size',
];
const IMPORT_KEY = /^(ansible\.(builtin|legacy)\.)?import_playbook$/;

/** What a file of plays has from the flags, and from the imports that led to it. */
export interface Origin {
  folder: string;
  lineage: Lineage;
  variables: VariableSet;
}

export function emptyAssets(folder: string, variables: VariableSet = new Map()): PlayAssets {
  return { folder, variables, variableFiles: [], roles: [], handlers: [] };
}

export function readPlays(root: YamlNode, origin: Origin, project: Project): Play[] {
  addPluginsOf(origin.folder, project);
  return asList(root, 'a playbook', project.sources).flatMap((node) => {
    const mapping = asMapping(node, 'a play', project.sources);
    if (!mapping) return [];
    const importKey = [...mapping.entries.keys()].find((key) => IMPORT_KEY.test(key));
    return (
      (importKey ? importPlays(mapping, importKey, origin, project) : readPlay(mapping, origin, project)) ??
      []
    );
  });
}

function importPlays(
  mapping: MappingNode,
  key: string,
  origin: Origin,
  project: Project,
): Play[] | undefined {
  const { sources, modules } = project;
  checkKeys(mapping, [key, 'when', ...SHARED_KEYS], 'an import of a playbook', sources);
  const node = asText(requiredField(mapping, key, 'this import', sources), `"${key}"`, sources);
  if (!node) return undefined;
  const variables = new Map([...origin.variables, ...ownVariables(mapping, sources)]);
  // Ansible accepts the other keywords here, and hands none of them down.
  const { when, tags } = inherit(origin.lineage, mapping, [], sources);
  const lineage = descend({ ...origin.lineage, when, tags }, locate(node), sources);
  const reading = { ...project, assets: emptyAssets(origin.folder, variables) };
  const name = lineage && resolveEarly(compileNode(node, sources), locate(node), lineage, reading);
  if (!lineage || name === undefined) return undefined;
  const [, collection, inside] = /^(\w+\.\w+)\.(?!ya?ml$)(\w+)$/.exec(toText(name)) ?? [];
  const collectionFolder = collection && modules.collectionFolder(collection);
  const path = collectionFolder
    ? resolve(collectionFolder, 'playbooks', `${inside}.yml`)
    : resolve(origin.folder, expandHome(toText(name).trim()));
  const root = sources.readYaml(path, 'playbook', locate(node));
  return root && readPlays(root, { folder: dirname(path), lineage, variables }, project);
}

function readPlay(written: MappingNode, origin: Origin, project: Project): Play | undefined {
  const { sources } = project;
  const allKnown = checkKeys(written, PLAY_KEYS, 'a play', sources);
  const user = written.entries.get('user');
  const mapping = user
    ? { ...written, entries: new Map([['remote_user', user], ...written.entries]) }
    : written;
  const hosts = allKnown ? requiredField(mapping, 'hosts', 'this play', sources) : field(mapping, 'hosts');
  const terms = oneOrMany(hosts).flatMap((term) => asText(term, 'a host pattern', sources) ?? []);
  const patterns = terms.map((term) => compileValue(term.text, locate(term), sources));
  const name = optionalName(mapping, sources);

  const assets = emptyAssets(
    origin.folder,
    new Map([...ownVariables(mapping, sources), ...origin.variables]),
  );
  assets.variableFiles = oneOrMany(field(mapping, 'vars_files')).map((entry) =>
    oneOrMany(entry).flatMap((file) =>
      asText(file, 'the name of a file', sources) ? [compileNode(file, sources)] : [],
    ),
  );
  const reading = { ...project, assets };
  const lineage = inherit(origin.lineage, mapping, [], sources);
  const listOf = (key: string, isHandler = false): TaskList =>
    readTaskList(field(mapping, key), `"${key}"`, { ...lineage, isHandler }, reading);
  // In this order, because of two handlers with one name, the later wins.
  const roles = readRoles(field(mapping, 'roles'), lineage, { ...reading, readTaskFile });
  assets.handlers.push(tasksOf(listOf('handlers', true)));
  const [before, tasks, after] = ['pre_tasks', 'tasks', 'post_tasks'].map((key) => listOf(key));
  if (!hosts) return undefined;
  const main: Block = { kind: 'block', name: 'tasks', location: locate(mapping), body: tasks };
  return {
    title: name ? compileNode(name, sources) : patterns,
    hosts: { patterns, location: locate(hosts) },
    assets,
    lineage,
    keywords: readKeywords(mapping, PLAY_KEYWORDS, project.config.playKeywords, sources),
    prompts: oneOrMany(field(mapping, 'vars_prompt')).flatMap((node) => readPrompt(node, reading)),
    gatherFacts: factsTask(mapping, lineage, reading),
    sections: [before, { items: [...roles.items, main] }, after],
  };
}

function readPrompt(node: YamlNode, { sources }: Reading): Templated[] {
  const mapping = asMapping(node, 'an entry of "vars_prompt"', sources);
  if (!mapping || !checkKeys(mapping, PROMPT_KEYS, 'an entry of "vars_prompt"', sources)) return [];
  const name = asText(field(mapping, 'name'), '"name"', sources);
  if (!name)
    return sources.report(Code.MissingKey, 'this prompt has no "name"', locate(node), 'Add "name".') ?? [];
  return [compileNode(mapping, sources)];
}

function factsTask(play: MappingNode, outer: Lineage, reading: Reading): Task | undefined {
  const location = locate(play.entries.get('gather_facts')?.key ?? play);
  const lineage: Lineage = {
    ...outer,
    tags: outer.tags.length > 0 ? outer.tags : ['always'],
    keywords: new Map([...outer.keywords, ['run_once', [false]]]),
  };
  if (!selects(reading.tags, tagsOf(lineage, location, reading))) return undefined;
  const written = new Map<string, Templated>();
  for (const option of FACT_OPTIONS) {
    const node = field(play, option);
    if (node) written.set(option, compileNode(node, reading.sources));
  }
  return plainTask(
    'Gathering Facts',
    { name: 'gather_facts', location, written, mappings: [], places: new Map() },
    lineage,
  );
}
