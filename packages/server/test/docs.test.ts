import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { codeBlocks, namedBlocks } from '../../../test/support/docs.js';
import { npmInstall, pack } from '../../../test/support/install.js';
import { describeWith } from '../../../test/support/programs.js';
import { createProject, repoRoot, succeed } from '../../../test/support/project.js';
import { ProgramCode } from '../src/programs/problems.js';
import { readSettingsFile, resolveSettings } from '../src/settings.js';
import { call, eventually } from './support/client.js';
import { REDIS, startRedis } from './support/redis.js';
import { functions, serve, spawnServer } from './support/servers.js';

const page = (name) => readFileSync(join(repoRoot, 'docs', name), 'utf8');

describe('the manual', () => {
  it('has programs, a registration and functions that work', async () => {
    const folder = createProject({ ...namedBlocks('docs/programs.md', 'js'), 'a.txt': 'abc' });
    const server = await serve({ functions: join(folder, 'functions.mjs') });
    const [rename, squares, shelves, asking, registration, api] = codeBlocks('docs/programs.md', 'json');
    const run = async (program, inputs) =>
      (await server.ended(await server.start((await server.post('/program/template', program)).id, inputs)))
        .values;
    expect((await run(rename, { file: '/in/my film.mp4' })).destination).toBe('/library/my-film.mp4');
    expect(await run(squares, { a: 3, b: 4 })).toEqual({ a: 3, b: 4, result: 25 });
    expect((await run(shelves, { files: [{ bytes: 5000 }, { bytes: 20 }] })).shelves).toEqual([
      'archive',
      'desk',
    ]);
    await server.post('/program/template', asking);
    const { id } = await server.post('/run', { template: 'Ask first' });
    await server.post(`/process/${id}/signal`, { name: 'approval', value: { yes: true } });
    expect((await server.ended(id)).steps.at(-1)).toMatchObject({ type: 'sleep', status: 'succeeded' });
    expect(await server.post('/register', api)).toEqual(['CreateTicket']);
    expect(await server.post('/register', registration)).toEqual(['MoveFile']);
    const { values } = await server.run([
      call('Fingerprint', { path: join(folder, 'a.txt') }, { sha256: 'hash', bytes: 'size' }),
      call('Greet', { name: 'Ada' }, { return: 'greeting' }),
    ]);
    const hash = createHash('sha256').update('abc').digest('hex');
    expect(values).toEqual({ hash, size: 3, greeting: 'Hello, Ada (attempt 1)' });
  });

  it('has settings that work, and lists every route, default and code', async () => {
    const folder = createProject({ 'settings.json': codeBlocks('docs/server.md', 'json')[0] });
    const server = await serve(readSettingsFile(join(folder, 'settings.json')));
    const { paths } = await server.request('GET', '/openapi.json');
    const routes = Object.entries(paths).flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace('{id}', ':id')}`),
    );
    const listed = Array.from(
      page('server.md').matchAll(/^\| `((?:GET|POST|DELETE) .+?)`/gm),
      ([, route]) => route,
    );
    expect(listed.sort()).toEqual(routes.sort());
    for (const [key, value] of Object.entries(resolveSettings({}))) {
      const shown = typeof value === 'object' || key === 'name' ? '' : `\`?${value}\\b`;
      expect(page('server.md')).toMatch(new RegExp(`^\\| \`${key}\` +\\|[^|]*\\| ${shown}`, 'm'));
    }
    expect(page('diagnostics.md').match(/(?<=^\| )FT3\d\d/gm)).toEqual(Object.values(ProgramCode));
  });

  it('has an invocation that works', async () => {
    const server = await serve({ functions, name: 'render' });
    expect((await server.post('/invoke', codeBlocks('docs/cluster.md', 'json')[0])).outputs[0].value).toBe(
      42,
    );
  });
});

it('holds a refused file back, and undoes a move, in the example', async () => {
  const output = await succeed(process.execPath, [join(repoRoot, 'examples/server/demo.js')]);
  expect(output).toMatch(/film.mp4 \(\w+\) was held back\nnote.txt \(\w+\) was published/);
  expect(output).toMatch(/moved \S+library.film.mp4 to \S+inbox.film.mp4[^]*every night/);
  expect(output.match(/^Inbox: .*/gm)).toEqual(Array(2).fill('Inbox: film.mp4. Library: note.txt.'));
});

describeWith(REDIS, 'the cluster example', () => {
  it('survives the death of an owner', async () => {
    const output = await succeed(process.execPath, [join(repoRoot, 'examples/cluster/demo.js')]);
    expect(output).toMatch(
      /who it is: cy, process[^]*Killing it.\nAnother node took over, and the run succeeded/,
    );
  });
});

describeWith(['curl', 'sh', ...REDIS], 'the tarball', () => {
  it('runs alone as its README says, on either store', { timeout: 300_000 }, async ({ onTestFinished }) => {
    const tarball = await pack('packages/server');
    const project = createProject({ 'package.json': { private: true } });
    await npmInstall(project, tarball);
    const redis = await startRedis();
    onTestFinished(redis.remove);
    for (const store of [{}, { redis: redis.url }]) {
      const server = await spawnServer({ functions, ...store }, [
        join(project, 'node_modules/.bin/factotum-server'),
      ]);
      const commands = codeBlocks('packages/server/README.md', 'sh')[1].replace(
        'http://127.0.0.1:4700',
        server.url,
      );
      await succeed('sh', ['-ec', commands]);
      expect((await server.ended((await server.get('/processes')).items[0].id)).values.sum).toBe(42);
      expect((await server.run([call('Double', { value: 2 }, { return: 'four' })])).values.four).toBe(4);
      expect((await fetch(server.url)).headers.get('content-type')).toContain('text/html');
      // Each of these needs another library.
      expect((await server.request('GET', '/openapi.json')).paths).toHaveProperty('/run');
      expect((await server.post('/schedule', { template: 'test', cron: '0 0 1 1 *' })).nextAt).toBeTruthy();
      const unknown = await server.request('POST', '/program/template', { name: 'a', body: [call('Pluss')] });
      expect(unknown.reason).toContain('Did you mean "Plus"?');
      const messages = await server.listen('?load');
      await eventually(() => expect(messages).not.toEqual([]));
    }
    const dist = join(project, 'node_modules/@factotum/server/dist');
    const code = readdirSync(dist).filter((name) => /\.c?js$/.test(name));
    const shipped = code.map((name) => readFileSync(join(dist, name), 'utf8')).join('\n');
    for (const library of ['bullmq', 'ioredis'])
      expect(shipped.match(new RegExp(`^${library}\\n\\n.*\\b(MIT|Copyright)`, 'm')), library).not.toBeNull();
    // These face the network, so `npm audit` and `npm update` must reach them.
    for (const library of ['ajv', 'fastify', '@fastify/swagger', '@fastify/websocket'])
      expect(
        shipped.match(new RegExp(`(require|createRequire.*)\\("${library}"\\)`)),
        library,
      ).not.toBeNull();
  });
});
