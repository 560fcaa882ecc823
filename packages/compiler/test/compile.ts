import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { generate, inspect } from '@factotum/compiler';
import { expect } from 'vitest';
import { createProject } from '../../../test/support/project.js';

export const OUT = 'src/_generated/generate_factotum_graph.ts';
export const IMPORT = "import { Launcher } from 'factotum';\n";

/** A task class with these options, without its import. */
export const taskClass = (name, options = `launchName: '${name}'`) =>
  `@Launcher({ ${options} })\nexport class ${name} { onLaunch() {} }\n`;

/** A whole file with one task. */
export const task = (name, ...dependencies) =>
  IMPORT + taskClass(name, `launchName: '${name}', dependencies: ${JSON.stringify(dependencies)}`);

const rootOf = (project) => (typeof project === 'string' ? project : createProject(project));

/** The tasks of a project that has no errors, by name. */
export async function tasksOf(project, options = {}) {
  const { graphs, diagnostics } = await inspect({ cwd: rootOf(project), cache: false, ...options });
  expect(diagnostics).toEqual([]);
  return Object.fromEntries(graphs[0].tasks.map((each) => [each.name, each]));
}

export const namesOf = async (project, options) => Object.keys(await tasksOf(project, options)).sort();

/** Each error, with the text that each of its places underlines. */
export async function errorsOf(project, options = {}) {
  const { root, diagnostics } = await generate({ cwd: rootOf(project), cache: false, ...options });
  const underlined = ({ file, line, column, length }) =>
    new TextDecoder()
      .decode(readFileSync(join(root, file)))
      .split(/\r?\n/)
      .at(line - 1)
      .substr(column - 1, length);
  return diagnostics.map((diagnostic) => ({ ...diagnostic, at: diagnostic.places.map(underlined) }));
}

/** The module generated for a project that has no errors. */
export async function moduleOf(project, options = {}) {
  const result = await generate({ cwd: rootOf(project), cache: false, ...options });
  expect(result.diagnostics).toEqual([]);
  return readFileSync(result.graphs[0].outputs[0].path, 'utf8');
}
