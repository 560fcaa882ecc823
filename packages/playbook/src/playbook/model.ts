import type { Plan, SourceLocation } from '@factotum/graph';
import type { AnyAction } from '../actions/table.js';
import type { MappingNode } from '../source/yaml-tree.js';
import type { VariableSet } from '../template/scope.js';
import type { Condition, Templated } from '../template/template.js';
import type { Keywords } from './keywords.js';

/** What a task has from itself and from the blocks, includes, roles and play around it. */
export interface Lineage {
  keywords: Keywords;
  /** These four have the outermost first. */
  when: Condition[];
  tags: Templated[];
  environment: Templated[];
  moduleDefaults: Templated[];
  /** These five have the nearest first. */
  variables: VariableSet[];
  /** The `vars` and loop variables of `include_tasks` and `include_role`, which even `set_fact` cannot change. */
  includeParameters: VariableSet[];
  roles: Role[];
  includeFolders: string[];
  collections: string[];
  isHandler: boolean;
  /** How many includes, imports and roles lead here. */
  depth: number;
}

export interface Role {
  /** With its collection, if it is in one. */
  name: string;
  shortName: string;
  collection?: string;
  folder: string;
  /** Two uses of a role with the same identity run only once on a host, unless it allows duplicates. */
  identity: string;
  allowsDuplicates: boolean;
  /** Its variables and defaults are seen by the whole play. */
  isPublic: boolean;
  defaults: VariableSet;
  /** From its `vars` folder. */
  variables: VariableSet;
  /** The keyword `vars` where it is used. */
  givenVariables: VariableSet;
  parameters: VariableSet;
  /** Direct and indirect, in the order in which they run. */
  dependencies: Role[];
}

export interface Loop {
  items: Templated;
  /** The lookup of `with_<lookup>`. */
  lookup?: string;
  location: SourceLocation;
  keywords: Keywords;
  label?: Templated;
  breakWhen: Condition[];
}

/** The action that a task names, and its arguments as they are written. */
export interface Invocation {
  /** As spelt. Only the keyword `action` can make it a template. */
  name: Templated;
  location: SourceLocation;
  written: Map<string, Templated>;
  /** Templates that give whole mappings of arguments, which the written ones win over. */
  mappings: Templated[];
  /** Where each argument's name and value stand. */
  places: Map<string, { key: SourceLocation; value: SourceLocation }>;
  /** Set if the name does not choose it. */
  action?: AnyAction;
}

/** What `include_tasks` and `include_role` hand down to the tasks that they bring in. */
export interface Inclusion {
  of: 'tasks' | 'role';
  /** Their own keywords are not inherited, so this is the lineage of the list that they stand in. */
  around: Lineage;
  variables: VariableSet;
  apply?: MappingNode;
}

interface Listed {
  /** As written. It need not be unique. */
  name: string;
  location: SourceLocation;
  dependsOn?: string[];
}

export interface Task extends Listed {
  kind: 'task';
  /** Undefined if it has no name. */
  title?: Templated;
  lineage: Lineage;
  invocation: Invocation;
  /** False if `--tags` or `--skip-tags` leave it out. */
  isSelected: boolean;
  register?: string;
  /** It says `no_log: false` itself, and so shows what tasks under `no_log` have set. */
  showsCensored?: boolean;
  changedWhen: Condition[];
  failedWhen: Condition[];
  until: Condition[];
  loop?: Loop;
  listen: string[];
  inclusion?: Inclusion;
}

/** Also stands for an import and for a role. */
export interface Block extends Listed {
  kind: 'block';
  body: TaskList;
  rescue?: TaskList;
  always?: TaskList;
  /** Set if the body is this role's own tasks. */
  role?: Role;
}

export type Item = Task | Block;

export interface TaskList {
  items: Item[];
  /** Set if any has `depends_on`. Otherwise each waits for the one above it. */
  plan?: Plan;
}

/** What all the tasks of a play share. An `include_role` adds to the roles and handlers. */
export interface PlayAssets {
  /** `playbook_dir`. */
  folder: string;
  variables: VariableSet;
  /** For each entry of `vars_files`, the names of which the first that exists is read. */
  variableFiles: Templated[][];
  roles: Role[];
  /** One list for each file of handlers. */
  handlers: Task[][];
}

export interface Play {
  title: Templated;
  hosts: { patterns: Templated; location: SourceLocation };
  assets: PlayAssets;
  lineage: Lineage;
  /** Those that only a play has. */
  keywords: Keywords;
  /** Its `vars_prompt`. */
  prompts: Templated[];
  gatherFacts?: Task;
  /** Handlers run after each. */
  sections: TaskList[];
}

/** All the tasks of a list, and of its blocks, in order. */
export function tasksOf(list: TaskList | undefined): Task[] {
  return (list?.items ?? []).flatMap((item) =>
    item.kind === 'task' ? item : [item.body, item.rescue, item.always].flatMap(tasksOf),
  );
}

export function copyAssets(assets: PlayAssets): PlayAssets {
  return { ...assets, roles: [...assets.roles], handlers: [...assets.handlers] };
}
