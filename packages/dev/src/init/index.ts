import { basename, dirname, extname, posix, relative } from 'node:path';
import { generate, inspect, type GenerateResult, type InspectResult } from '@factotum/compiler';
import { firstTask, nodeEntry, pageEntry } from './first-files.js';
import { setUpNodeApp } from './node-app.js';
import { ProjectFiles } from './project-files.js';
import { setUpScripts } from './scripts.js';
import { survey, type Survey } from './survey.js';
import { addScript, addVitePlugin } from './vite-app.js';

// In the folder of the sources.
const DEFAULT_OUT = '_generated/generate_factotum_graph.ts';
const FIRST_TASK = 'tasks/hello.ts';

export interface InitReport {
  changes: string[];
  /** What is left for the user to do. */
  steps: string[];
  generated: GenerateResult;
}

/** Sets up the project in this folder. It only adds to what the user has written, and a second run changes nothing. */
export async function init(root: string): Promise<InitReport> {
  const files = new ProjectFiles(root);
  const project = survey(files);
  const found =
    files.has('src') || files.has('factotum.config.json') ? await inspect({ cwd: root }) : undefined;
  const outs = found?.graphs.map(({ out }) => relative(root, out).replaceAll('\\', '/')) ?? [];
  const { folder } = project;
  if (outs.length === 0) outs.push(`${folder}/${DEFAULT_OUT}`);
  if (folder !== 'src') {
    files.setJson('factotum.config.json', ['out'], outs[0]);
    files.setJson('factotum.config.json', ['include'], [folder]);
  }
  const buildsAnew = project.sources.length === 0 || !(project.isViteApp || files.has('tsconfig.json'));
  const steps: (string | undefined)[] = [];

  if (project.isViteApp) {
    setUpScripts(files, project.manifest, {});
    steps.push(await addVitePlugin(files));
  } else steps.push(...(await setUpNodeApp(files, project, project.entry ?? launchFileOf(files, project))));
  if (!hasTasks(found) && !files.has(`${folder}/${FIRST_TASK}`))
    files.write(`${folder}/${FIRST_TASK}`, firstTask(project.runtime), 'created');
  steps.push(addLaunch(files, project, outs[0]));
  ignore(files, [...outs.map(ignoredFor), 'node_modules', ...(buildsAnew ? ['dist'] : [])]);

  files.save();
  return {
    changes: files.changes,
    steps: steps.filter((step) => step !== undefined),
    generated: await generate({ cwd: root }),
  };
}

/** A project with errors has tasks too, though they could not be read. */
const hasTasks = (found?: InspectResult): boolean =>
  !!found &&
  (found.graphs.some(({ tasks }) => tasks.length > 0) ||
    found.diagnostics.some(({ places }) => places.length > 0));

/** A project that has an entry of its own gets a module for that to import. */
const launchFileOf = (files: ProjectFiles, { isViteApp, entry, folder }: Survey): string =>
  `${folder}/${isViteApp || entry || files.has(`${folder}/main.js`) ? 'startup' : 'main'}.ts`;

/** Writes the file that launches the graph, unless one does. It gives what the user must then do. */
function addLaunch(files: ProjectFiles, project: Survey, out: string): string | undefined {
  const { isViteApp, entry, sources, runtime } = project;
  const stem = basename(out, extname(out));
  if (sources.some((source) => source !== out && files.read(source).includes(stem))) return undefined;
  const name = launchFileOf(files, project);
  if (files.has(name)) return `Launch the tasks with createLauncher() from ${out}.`;
  const specifier = (from: string, to: string): string =>
    posix
      .relative(posix.dirname(from), to)
      .replace(/^(?!\.\.)/, './')
      .replace(/ts$/, 'js');
  const generated = specifier(name, out);
  files.write(name, isViteApp ? pageEntry(generated) : nodeEntry(runtime, generated), 'created');
  if (isViteApp) return void addScript(files, name);
  if (entry) return `To launch the tasks, add this line to ${entry}: import '${specifier(entry, name)}';`;
  return sources.length > 0
    ? `${name} launches the tasks, and none of your code. Move your startup into tasks, and have your dev and start scripts run that file.`
    : undefined;
}

/** The generator's own folder as a whole, and else only its file. */
const ignoredFor = (out: string): string => (basename(dirname(out)) === '_generated' ? dirname(out) : out);

/** An output that is not committed cannot conflict in a merge. */
function ignore(files: ProjectFiles, paths: string[]): void {
  const text = files.read('.gitignore');
  const patterns = text.split('\n').map((line) => line.trim().replace(/^(\*\*)?\/|\/\**$/g, ''));
  const missing = [...new Set(paths)].filter(
    (path) => !patterns.includes(path) && !patterns.includes(basename(path)),
  );
  if (missing.length === 0) return;
  const eol = files.eolOf('.gitignore');
  const lines = missing.map((path) => path + eol).join('');
  files.write(
    '.gitignore',
    text + (text === '' || text.endsWith('\n') ? '' : eol) + lines,
    `added ${missing.join(', ')}`,
  );
}
