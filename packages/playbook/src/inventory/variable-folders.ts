import { readdirSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import type { Sources } from '../source/sources.js';
import { readVariables } from '../source/templates.js';
import { parseYaml } from '../source/yaml-tree.js';
import type { VariableSet } from '../template/scope.js';

const EXTENSIONS = ['', '.yml', '.yaml', '.json'];

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

export function readVariablesFile(path: string, sources: Sources, variables: VariableSet): void {
  const file = sources.read(path, 'variables file');
  readVariables(file && parseYaml(file, sources), sources, variables);
}

/** A `group_vars` or `host_vars` folder, whose files are read when a host needs them. */
export class VariableFolder {
  private readonly entries: Set<string>;
  private readonly loaded = new Map<string, VariableSet>();

  constructor(
    private readonly path: string,
    private readonly sources: Sources,
  ) {
    this.entries = new Set(isFolder(path) ? readdirSync(path) : []);
  }

  variablesOf(name: string): VariableSet | undefined {
    const entry = EXTENSIONS.map((extension) => name + extension).find((file) => this.entries.has(file));
    if (entry !== undefined && !this.loaded.has(name)) {
      const variables: VariableSet = new Map();
      this.read(join(this.path, entry), variables);
      this.loaded.set(name, variables);
    }
    return this.loaded.get(name);
  }

  private read(path: string, variables: VariableSet): void {
    if (!isFolder(path)) return readVariablesFile(path, this.sources, variables);
    for (const entry of readdirSync(path).sort()) {
      if (!/^\.|~$/.test(entry) && EXTENSIONS.includes(extname(entry)))
        this.read(join(path, entry), variables);
    }
  }
}
