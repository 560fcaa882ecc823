import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { codeBlocks } from '../../../test/support/docs.js';
import { createProject, factotumGen, linkPackage, repoRoot, succeed } from '../../../test/support/project.js';
import { tsc } from '../../../test/support/tsc.js';

const blocks = (language) => codeBlocks('docs/inspecting.md', language);

const task = (name, options, body = '') =>
  `import { Launcher } from 'factotum';\n@Launcher({ launchName: '${name}', ${options} })\nexport class ${name} { async onLaunch() { ${body} } }\n`;

it('runs the code and the commands of docs/inspecting.md, and prints what the page shows', async () => {
  const cwd = createProject({
    'package.json': { type: 'module', scripts: { start: 'node dist/main.js' } },
    'tsconfig.json': {
      compilerOptions: {
        strict: true,
        module: 'nodenext',
        target: 'es2022',
        rootDir: 'src',
        outDir: 'dist',
        types: ['node'],
        skipLibCheck: true,
      },
    },
    'src/config.ts': task('Config', ''),
    'src/cache.ts': task('Cache', "dependencies: ['Config'], critical: false"),
    'src/database.ts': task(
      'Database',
      "dependencies: ['Config']",
      'await new Promise((done) => setTimeout(done, 30));',
    ),
    'src/server.ts': task('Server', "dependencies: ['Database'], optionalDependencies: ['Cache']"),
    'src/warmup.ts': task('Warmup', "dependencies: ['Database'], phase: 'deferred'"),
    'src/main.ts': blocks('ts')[0],
  });
  linkPackage(cwd);
  linkPackage(cwd, '@types/node', join(repoRoot, 'node_modules/@types/node'));
  const node = (...args) => succeed(process.execPath, args, { cwd });
  await node(factotumGen);
  await tsc(cwd);
  await node('dist/main.js');

  const printed = [];
  for (const command of blocks('sh').join('').trim().split('\n'))
    printed.push(await node(factotumGen, ...command.split(' ').slice(2)));
  for (const shown of blocks('text')) expect(printed).toContain(shown);
  const { criticalPath, tasks } = JSON.parse(printed.at(-1));
  expect(criticalPath).toEqual(['Config', 'Database', 'Server']);
  expect(tasks.filter(({ loading }) => loading > 0).map(({ name }) => name)).toEqual(['Warmup']);
  expect(readFileSync(join(cwd, 'report.html'), 'utf8')).toContain('src/database.ts');
});
