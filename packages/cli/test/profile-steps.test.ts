import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { createProject } from '../../../test/support/project.js';
import { endsWithChild } from '../src/profile/shell-steps.js';
import { createApp, interruptAt, MAIN, profile, task } from './support/profiled-app.js';

const node = JSON.stringify(process.execPath);
const app = `${node} dist/main.js`;
const sh = (script) => ['sh', '-c', script];

/** `main.js` stays up, and its first argument says how it takes its end. */
const FILES = {
  'package.json': {
    name: 'app',
    type: 'module',
    scripts: {
      start: `echo building && ${app} raises`,
      preraises: `${app} raises`,
      raises: 'echo served',
      predies: `${app} dies`,
      dies: 'echo served',
    },
  },
  'src/a.ts': task(
    'Connect',
    `setInterval(() => {}, 1000);
    const how = process.argv[2];
    if (how === 'raises') process.once('SIGTERM', (signal) => process.kill(process.pid, signal));
    else if (how === 'insists') process.on('SIGTERM', () => process.on('exit', () => process.exit(3)).exit());
    else if (how === 'quits') context.defer(() => process.exit(1));
    else if (how === 'dies') process.on('SIGTERM', () => execSync('kill -9 ' + process.pid));
    else process.on('SIGTERM', () => process.exit(143));`,
    { imports: "import { execSync } from 'node:child_process';" },
  ),
  'src/b.ts': task('Serve', '', { options: "dependencies: ['Connect']" }),
  'src/main.ts': MAIN.replace(
    /void.*/,
    "void (process.argv[2] === 'partly' ? createLauncher().launch('Connect') : createLauncher().launchAll());",
  ),
  'start.sh': `set -e\necho building\nPORT=1 ${app} raises "$@" 2>&1 | cat\n# Done.\n`,
  'watcher.cjs': `require('fs').watch('src'); require('child_process').spawn(process.argv[2], { shell: true });`,
  'cluster.cjs': `const cluster = require('cluster');
    if (cluster.isPrimary) cluster.on('exit', () => cluster.fork()).fork(); else import('./dist/main.js');`,
  'steps.cjs': `for (const step of process.argv.slice(2)) require('child_process').execSync(step);`,
  'both.cjs': `for (const name of 'ab') require('child_process').spawn(process.execPath, ['dist/main.js', name]);`,
  'beside.cjs': `for (const command of process.argv.slice(2)) require('child_process').spawn(command, { shell: true });`,
  'stays.cjs': `require('child_process').spawn(process.execPath, ['dist/main.js']); setInterval(() => {}, 1000);`,
};

function expectRefusal({ code, stderr }, reason) {
  expect([code, stderr]).toEqual([1, expect.stringMatching(/FT406.+may not be the app/)]);
  expect(stderr).toMatch(reason);
  expect(stderr).toContain('this is the startup of dist/main.js');
}

// These mostly wait, and none depends on how long anything takes.
describe.concurrent('factotum-gen profile, after it has ended a process that stayed up', () => {
  let cwd;
  beforeAll(async () => {
    cwd = realpathSync(mkdtempSync(join(tmpdir(), 'factotum-')));
    await createApp(FILES, {}, cwd);
  });
  afterAll(() => rmSync(cwd, { recursive: true, force: true }));

  it('stops waiting for later steps at the timeout', async () => {
    const { code, stderr } = await profile(cwd, ['--timeout', '4000'], sh(`${app} && sleep 200`));
    // On a very busy machine, the timeout comes before the step has settled.
    expect([code, stderr]).toEqual([1, expect.stringMatching(/FT406.+(later steps|4000 ms)/)]);
  });

  it.each([
    [[process.execPath, 'watcher.cjs', app]],
    [[process.execPath, 'watcher.cjs', 'npm start']],
    [[process.execPath, '--watch', 'dist/main.js']],
    [[process.execPath, 'cluster.cjs']],
    [['npm', 'start']],
    [sh(`${app} raises`)],
    [['sh', 'start.sh']],
  ])('reports on the last step of %j, and waits for no supervisor', async (command) => {
    expect(await profile(cwd, [], command)).toMatchObject({ code: 0, criticalPath: ['Connect', 'Serve'] });
  });

  it.each([
    [
      'a slow step and the same program, under a watcher',
      [process.execPath, 'watcher.cjs', `${app} && sleep 2 && ${app}`],
    ],
    ['the app, after a step that raises the signal again', sh(`${app} raises && ${app}`)],
    ['the app, after a step that insists on its exit code', sh(`${app} insists && ${app}`)],
    ['the app, after a step that exits in its shutdown', sh(`${app} quits && ${app}`)],
    ['run two programs side by side', [process.execPath, 'both.cjs']],
  ])('refuses a command that goes on to %s', async (_, command) => {
    expectRefusal(await profile(cwd, [], command), 'another program that launches tasks');
  });

  it('lets a later step that launches nothing run to its end, and refuses', async () => {
    const later = `${node} -e "setTimeout(() => console.log('served'), 2000)"`;
    const result = await profile(cwd, [], sh(`${app} && ${later}`));
    expectRefusal(result, 'went on to another program');
    expect(result.stderr).toMatch(/^served$/m);
  });

  it.each([
    ['is not Node, and is over at once', sh(`${app} && echo served`), 'may have later steps'],
    ['a shell never ran', sh(`${app} dies && ${app} serve`), 'may have later steps'],
    [
      'a script on Node runs synchronously',
      [process.execPath, 'steps.cjs', app, 'true'],
      'may have later steps',
    ],
    ['npm runs', ['npm', 'run', 'raises'], 'went on to another program'],
    ['npm never ran', ['npm', 'run', 'dies'], 'failed once that program was ended'],
  ])('refuses a later step that %s', async (_, command, reason) => {
    expectRefusal(await profile(cwd, [], command), reason);
  });

  it('refuses a watched program beside which another is yet to start', async () => {
    const command = [process.execPath, 'beside.cjs', `${node} --watch dist/main.js`, `sleep 100 && ${app}`];
    expectRefusal(await profile(cwd, [], command), 'runs another program beside it');
  });

  it('refuses a command that does not end, also at Ctrl-C', async () => {
    expectRefusal(await interruptAt('Press Ctrl-C', cwd, [process.execPath, 'stays.cjs']), 'still running');
  });

  it('does not take Ctrl-C to mean that a step which never calls launchAll() is the app', async () => {
    const result = await interruptAt('press Ctrl-C', cwd, sh(`${app} partly && echo served`));
    expectRefusal(result, 'may have later steps');
  });
});

describe('whether a program has nothing to run after its child', () => {
  const child = 'node /app/dist/main.js';

  it.each([
    'sh -c node dist/main.js',
    'sh -c $START',
    '/bin/bash -euo pipefail -c tsc -p . && node dist/main.js;',
    'sh -c cd app; A=$(cat a; cat b) env B="x; y" node $FLAGS \\\n ./dist/main.js >log 2>&1',
    'sh -c tsc --watch & node dist/main.js | pino-pretty # && echo',
    'sh -c node -v && node dist/main.js',
    'sh -c node dist/main.js || exit 1',
    'sh -c if [ "$DEV" ]; then tsx src/main.ts; else node dist/main.js; fi',
    `sh -c node dist/main.js & pid=$!; trap 'kill $pid' TERM INT; wait $pid`,
    'node --run start',
    'timeout 60 /usr/bin/node dist/main.js',
  ])('is sure of %j', (parent) => expect(endsWithChild(parent, child)).toBe(true));

  it.each([
    'sh -c node dist/main.js && python3 app.py',
    'sh -c node dist/main.js; node dist/serve.js',
    'sh -c node dist/main.js && ./main',
    'sh -c node dist/main.js & wait; ./serve',
    'sh -c node dist/main.js & trap "./serve" EXIT',
    'sh -c node dist/main.js\n$NEXT',
    'sh -c (node dist/main.js)&&rm dist/main.js',
    'sh -c for each in a b; do node dist/main.js; done',
    'sh -c . ./steps.sh',
    'sh absent.sh -c node',
    'make start',
  ])('is not sure of %j', (parent) => expect(endsWithChild(parent, child)).toBe(false));

  it("reads a script's file, and knows a package's command by its name", () => {
    const cwd = createProject({ 'start.sh': '#!/bin/sh\nnode migrate.js\nnest start\n' });
    const children = ['node /app/node_modules/@nestjs/cli/bin/nest.js start', 'node /app/migrate.js'];
    expect(children.map((each) => endsWithChild(`/bin/sh ${cwd}/start.sh`, each))).toEqual([true, false]);
  });
});
