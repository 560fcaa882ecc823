import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { repoRoot, timeProcess } from '../measure.js';
import type { Dependencies } from './graphs.js';

/** Writes a distinct class for each task, runs `factotum-gen`, and builds `app.js`, which every contender imports. */
export function buildApp(root: string, dependencies: Dependencies, onLaunch: (task: number) => string): void {
  const names = dependencies.map((_, task) => `Task${task}`);
  const classes = names.map((name, task) => {
    const info = JSON.stringify({
      launchName: name,
      dependencies: dependencies[task].map((other) => names[other]),
    });
    return `@Launcher(${info})\nexport class ${name} { ${onLaunch(task)} }`;
  });
  mkdirSync(join(root, 'src'), { recursive: true });
  mkdirSync(join(root, 'node_modules'));
  symlinkSync(repoRoot, join(root, 'node_modules/factotum'), 'junction');
  const files = {
    'package.json': '{ "type": "module" }',
    'tsconfig.json': '{ "compilerOptions": { "experimentalDecorators": true } }',
    'dependencies.json': JSON.stringify(dependencies),
    'src/tasks.ts': [
      "import { Launcher } from 'factotum';",
      'export const ran: number[] = [];',
      ...classes,
      `export const classes = [${names.join(', ')}];`,
    ].join('\n'),
    'src/app.ts': [
      "export { classes, ran } from './tasks.js';",
      "export { createLauncher } from './_generated/generate_factotum_graph.js';",
    ].join('\n'),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, name), text);
  timeProcess(process.execPath, [join(repoRoot, 'dist/cli/factotum-gen.cjs'), '--no-cache'], { cwd: root });
  buildSync({
    absWorkingDir: root,
    entryPoints: ['src/app.ts'],
    outfile: 'app.js',
    bundle: true,
    format: 'esm',
  });
}
