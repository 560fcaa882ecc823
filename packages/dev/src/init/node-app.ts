import { loadTypeScript } from '@factotum/compiler';
import type { ProjectFiles } from './project-files.js';
import { setUpScripts } from './scripts.js';
import { hasPackage, type Survey } from './survey.js';
import { setUpTsconfig, startCommand } from './tsconfig.js';

const TOOLS = { '@types/node': `^${parseInt(process.versions.node)}`, typescript: '^6.0.0', vite: '^8.0.0' };

/** Sets up the package, the tsconfig and the scripts of a Node app. It gives what the user must then do. */
export async function setUpNodeApp(files: ProjectFiles, project: Survey, entry: string): Promise<string[]> {
  const { manifest, sources } = project;
  const ts = await loadTypeScript();
  setUpTsconfig(ts, files, project);
  if (sources.length === 0 && !files.has('factotum.config.json'))
    files.setJson('factotum.config.json', ['loading'], 'streamed');

  const { build = 'tsc', dev } = manifest.scripts ?? {};
  // Without a `start` script, npm runs server.js.
  const mayAddStart = /^(factotum-gen && )?tsc$/.test(build) && !files.has('server.js');
  setUpScripts(files, manifest, {
    build: 'factotum-gen && tsc',
    dev: `factotum-gen dev ${entry}`,
    start: mayAddStart ? startCommand(ts, files, entry) : undefined,
  });

  const missing = Object.entries(TOOLS).filter(
    ([name]) => !hasPackage(manifest, name) && !(name === 'vite' && dev),
  );
  for (const [name, range] of missing) files.setJson('package.json', ['devDependencies', name], range);
  const steps =
    missing.length > 0 ? [`Run npm install, for ${missing.map(([name]) => name).join(', ')}.`] : [];
  if (dev && !dev.includes('factotum-gen')) {
    const install = hasPackage(manifest, 'vite') ? '' : 'install vite and ';
    steps.push(
      `To restart only what an edit reaches, ${install}make the dev script: factotum-gen dev ${entry}`,
    );
  }
  return steps;
}
