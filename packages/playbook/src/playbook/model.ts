import type { Plan, SourceLocation } from '@factotum/graph';
import type { VariableSet } from '../template/scope.js';
import type { Condition, Templated } from '../template/template.js';

export type Dialect = 'graph' | 'ansible';

export interface CommandAction {
  /** `script` is a command of the graph dialect, which is no template and goes to the login shell. */
  module: 'command' | 'shell' | 'script';
  /** A line, or for `command` a list of arguments. */
  command: Templated;
  isArgv?: boolean;
  chdir?: Templated;
  creates?: Templated;
}

export interface DebugAction {
  module: 'debug';
  /** The key that the value is shown under: `msg`, or the expression of `var`. */
  label: string;
  value: Templated;
  isVariable: boolean;
}

export interface Task {
  /** As written. In the Ansible dialect it need not be unique, and is shown through `title`. */
  name: string;
  title: Templated;
  location: SourceLocation;
  action: CommandAction | DebugAction;
  dependsOn?: string[];
  register?: string;
  when?: Condition[];
  changedWhen?: Condition[];
  failedWhen?: Condition[];
  loop?: Templated;
  environment?: Templated;
  ignoreErrors?: Templated;
  become?: Templated;
  timeout?: Templated;
}

export interface Play {
  title: Templated;
  hosts: { patterns: Templated; location: SourceLocation };
  variables: VariableSet;
  /** What the play's keywords set, which any variable overrides. */
  defaults: VariableSet;
  become?: Templated;
  plan: Plan;
  /** By their index in the plan. */
  tasks: Task[];
}
