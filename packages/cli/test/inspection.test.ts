import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { createProject, factotumGen, run } from '../../../test/support/project.js';
import { task } from '../../compiler/test/compile.js';
import { SERVICE, simulateTrace } from '../../viewer/test/support/simulated-launch.js';

const gen = (cwd, ...args) => run(process.execPath, [factotumGen, ...args], { cwd });
const refusal = (code, cause) => ({ code, stdout: '', stderr: expect.stringContaining(cause) });
const sources = { 'src/config.ts': task('Config'), 'src/database.ts': task('Database', 'Config') };

describe('factotum-gen graph', () => {
  it("writes the format that --out's extension tells, and otherwise asks", async () => {
    const root = createProject(sources);
    expect((await gen(root, 'graph', '--out', 'out/graph.dot')).code).toBe(0);
    expect(readFileSync(join(root, 'out/graph.dot'), 'utf8')).toContain('t0 -> t1;');
    expect(await gen(root, 'graph', '--out', 'src/config.ts')).toEqual(refusal(2, 'give --format'));
    expect(await gen(root, 'graph', '--format', 'png')).toEqual(refusal(2, 'mermaid'));
    expect(await gen(root, 'graph', '--out', 'src/config.ts/a.html')).toEqual(refusal(1, 'FT404'));
  });

  it('draws a graph with a cycle, and reports the cycle beside it', async () => {
    const root = createProject({ ...sources, 'src/config.ts': task('Config', 'Database') });
    const { code, stdout, stderr } = await gen(root, 'graph', '--format', 'json');
    expect([code, JSON.parse(stdout).cycles]).toEqual([0, [['Config', 'Database']]]);
    expect(stderr).toContain('FT003');
  });

  it('draws what it can after other errors, and fails', async () => {
    const result = await gen(createProject({ 'src/a.ts': task('A', 'Missing') }), 'graph');
    expect(result).toEqual({
      code: 1,
      stdout: 'startup: 1 task\n  A\n',
      stderr: expect.stringContaining('FT002'),
    });
    expect(await gen(createProject(), 'graph')).toEqual(refusal(1, 'FT101'));
  });

  it('puts the errors in the page', async () => {
    const root = createProject({ 'src/a.ts': task('A', 'Missing'), 'src/b.ts': task('B', 'B') });
    expect((await gen(root, 'graph', '--out', 'graph.html')).code).toBe(1);
    expect(readFileSync(join(root, 'graph.html'), 'utf8')).toMatch(/"errors":.*FT002.*FT004/);
  });

  it('shows the phases, gates and waits that the launch will have', async () => {
    const file = (name, options) =>
      `import { Launcher } from 'factotum';\n@Launcher({ launchName: '${name}', ${options} })\nexport class ${name} { onLaunch() {} }`;
    const root = createProject({
      'src/ads.ts': file('Ads', "gate: 'consent'"),
      'src/banner.ts': file('Banner', "phase: 'lazy', dependencies: ['Ads']"),
      'src/index.ts': file('Index', "phase: 'deferred'"),
      'src/page.ts': file('Page', "optionalDependencies: ['Index']"),
      'src/sync.ts': file('Sync', "gate: 'login', dependencies: ['Index'], optionalDependencies: ['Page']"),
    });
    const { tasks } = JSON.parse((await gen(root, 'graph', '--format', 'json')).stdout);
    expect(
      Object.fromEntries(tasks.map(({ name, phase, gates }) => [name, [phase, ...gates]])),
    ).toMatchObject({
      Banner: ['lazy', 'consent'],
      Sync: ['deferred', 'login'],
    });
    expect((await gen(root, 'why', 'Page', 'Index')).stdout).toContain('Page does not wait for Index');
    expect((await gen(root, 'why', 'Sync', 'Page')).stdout).toContain('Sync waits for Page');
  });

  it('asks which of several graphs to draw', async () => {
    const graphs = { web: { include: ['src'], out: 'web.ts' }, jobs: { include: ['jobs'], out: 'jobs.ts' } };
    const root = createProject({ ...sources, 'jobs/a.ts': task('Job'), 'factotum.config.json': { graphs } });
    expect(await gen(root, 'graph')).toEqual(refusal(2, '"web", "jobs"'));
    expect((await gen(root, 'graph', '--graph', 'jobs')).stdout).toBe('startup: 1 task\n  Job\n');
  });
});

describe('factotum-gen why', () => {
  it('gives the place of each edge, and refuses an unknown name', async () => {
    const root = createProject(sources);
    expect((await gen(root, 'why', 'Database', 'Config')).stdout).toContain(
      'src/database.ts:2:52  Database depends on Config',
    );
    expect(await gen(root, 'why', 'Database', 'Confg')).toEqual(refusal(2, 'Did you mean "Config"?'));
  });
});

describe('factotum-gen report', () => {
  it("finds the tasks' places in the project, and needs no project", async () => {
    const trace = `\uFEFF${await simulateTrace(SERVICE)}\r\n`;
    const placed = await gen(createProject({ ...sources, 'trace.json': trace }), 'report', 'trace.json');
    expect(placed.stdout).toMatch(
      /Database +100 ms +0 ms +likely 70 ms \(0–110 ms\) +likely 80 ms \(0–110 ms\), with 1 more +src\/database\.ts:2:25/,
    );
    const bare = await gen(createProject({ 'trace.json': trace }), 'report', 'trace.json', '--json');
    expect([bare.stderr, JSON.parse(bare.stdout).criticalPath]).toEqual([
      '',
      ['Config', 'Database', 'Server'],
    ]);
  });

  it('exits with 1 past the budget, or when the launch did not succeed', async () => {
    const root = createProject({
      'trace.json': await simulateTrace(SERVICE),
      'failed.json': await simulateTrace({ Config: { fails: 'no file' } }),
    });
    const report = (...args) => gen(root, 'report', '--no-sources', ...args);
    expect(await report('trace.json', '--budget', '130')).toMatchObject({ code: 0, stderr: '' });
    expect(await report('trace.json', '--budget', '129.5')).toMatchObject({
      code: 1,
      stderr: 'The launch took 130 ms, which is 0.5 ms over the budget of 129.5 ms.\n',
    });
    expect((await report('failed.json')).code).toBe(0);
    expect((await report('failed.json', '--budget', '500')).code).toBe(1);
    expect(await report('trace.json', '--budget', '2s')).toEqual(refusal(2, 'milliseconds'));
  });

  it('refuses what is not a trace, and will not write over one', async () => {
    const root = createProject({ 'package.json': {} });
    expect(await gen(root, 'report', 'package.json')).toEqual(
      refusal(1, 'package.json is not a Factotum trace'),
    );
    expect(await gen(root, 'report', 'absent.json')).toEqual(refusal(1, 'FT403'));
    expect(await gen(root, 'report', 'trace.json', '--out', 'trace.json')).toEqual(refusal(2, '.html'));
    expect(await gen(root, 'report', 'trace.json', 'report.html')).toEqual(refusal(2, '--out report.html'));
  });
});
