import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { generate } from '@factotum/compiler';
import {
  analyse,
  FOLDER_VARIABLE,
  JOURNAL_SUFFIX,
  READER_VARIABLE,
  readJournal,
  readTrace,
  RECORDER_FILE,
  reportAsJson,
  reportAsText,
  traceOfJournal,
} from '@factotum/viewer';
import { buildSync } from 'esbuild';
import { expect } from 'vitest';
import {
  createProject,
  factotumGen,
  linkPackage,
  run,
  writeFiles,
} from '../../../../test/support/project.js';
import { repeatingTimersOf } from '../../src/profile/repeating-timers.js';

// A busy machine only ever makes these times longer, so the tests ask for least times, and for who had them.
// This one holds the thread, and costs no CPU.
export const block = (ms) => `Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ${ms});`;
export const sleep = (ms) => `await new Promise((done) => setTimeout(done, ${ms}));`;
export const task = (name, body, { options = '', imports = '' } = {}) =>
  `import { Launcher } from 'factotum';\n${imports}\n@Launcher({ launchName: '${name}', ${options} })\nexport class ${name} { async onLaunch(context) { ${body} } }\n`;
export const library = (name, code, type = 'commonjs') => ({
  [`node_modules/${name}/package.json`]: { name, type, main: 'index.js' },
  [`node_modules/${name}/index.js`]: code,
});
export const MAIN = `import { createLauncher } from './_generated/generate_factotum_graph.js';\nvoid createLauncher().launchAll();\n`;

/** An app in `dist/main.js`, compiled file by file unless `build` says otherwise. */
export async function createApp(files, build = {}, cwd = createProject()) {
  const type = build.format === 'cjs' ? 'commonjs' : 'module';
  writeFiles(cwd, {
    'package.json': { name: 'app', type, scripts: { start: 'node dist/main.js' } },
    'tsconfig.json': { compilerOptions: { module: 'nodenext' } },
    'src/main.ts': MAIN,
    ...files,
  });
  linkPackage(cwd);
  expect((await generate({ cwd, cache: false })).diagnostics).toEqual([]);
  const entryPoints = [build.bundle ? 'src/main.ts' : 'src/**/*.ts'];
  const common = { absWorkingDir: cwd, outdir: 'dist', platform: 'node', target: 'node18', format: 'esm' };
  buildSync({ ...common, entryPoints, ...build });
  return cwd;
}

export const gen = (cwd, ...args) => run(process.execPath, [factotumGen, ...args], { cwd });

function indexed(json) {
  const byName = (list) => Object.fromEntries(list.map((item) => [item.name, item]));
  return { ...json, task: byName(json.tasks), package: byName(json.imports) };
}

export async function profile(cwd, flags = [], command = [process.execPath, 'dist/main.js']) {
  const { stdout, ...rest } = await gen(cwd, 'profile', '--json', '--no-sources', ...flags, '--', ...command);
  return { ...rest, ...indexed(JSON.parse(stdout || '{"tasks":[],"imports":[]}')) };
}

/**
 * Runs the app under the real recorder, and analyses its journal here. That spares a start of the command and of
 * TypeScript, which cost several times as much as the app. It also gives the `trace` and the report's `text`.
 */
export async function record(cwd, [program, ...args] = [process.execPath, 'dist/main.js']) {
  const folder = mkdtempSync(join(cwd, 'journals-'));
  const env = { ...process.env, [FOLDER_VARIABLE]: folder, [READER_VARIABLE]: `${process.pid}` };
  const app = spawn(program, ['--require', join(dirname(factotumGen), RECORDER_FILE), ...args], {
    cwd,
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
    detached: true,
  });
  app.once('exit', () => endGroup(app.pid));
  const [stderr, [code]] = await Promise.all([text(app.stderr), once(app, 'exit')]);
  const [file] = readdirSync(folder).filter((name) => name.endsWith(`-${app.pid}${JOURNAL_SUFFIX}`));
  const journal = readJournal(readFileSync(join(folder, file), 'utf8'));
  const saved = JSON.stringify(traceOfJournal(journal, cwd, await repeatingTimersOf(journal)));
  const report = analyse(readTrace(saved, 'the recording').launch);
  return {
    code,
    stderr,
    trace: JSON.parse(saved),
    text: reportAsText(report),
    ...indexed(JSON.parse(reportAsJson(report))),
  };
}

function endGroup(leader) {
  try {
    process.kill(-leader, 'SIGKILL');
  } catch {
    // It left nothing running.
  }
}

/** Profiles the app, and presses Ctrl-C when this has been printed. */
export async function interruptAt(words, cwd, command = [process.execPath, 'dist/main.js']) {
  const cli = spawn(process.execPath, [factotumGen, 'profile', '--no-sources', '--', ...command], { cwd });
  let stderr = '';
  cli.stderr.on('data', (chunk) => (stderr += chunk).includes(words) && !cli.killed && cli.kill('SIGINT'));
  const [stdout, [code]] = await Promise.all([text(cli.stdout), once(cli, 'close')]);
  return { code, stdout, stderr };
}
