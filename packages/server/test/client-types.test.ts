import { join } from 'node:path';
import { expect, it } from 'vitest';
import { namedBlocks } from '../../../test/support/docs.js';
import { createProject, linkPackage, repoRoot, run } from '../../../test/support/project.js';
import { BUILT_INS } from '../src/functions/built-ins.js';

const COMPILERS = {
  5: 'packages/runtime/node_modules/typescript-5',
  7: 'packages/runtime/node_modules/typescript-7',
};

const FUNCTIONS = `
import { defineFunction } from '@factotum/server/client';

export const List = async ({ folder }: { folder: string; hidden?: boolean }) => [{ path: folder, at: new Date() }];
export const Ping = () => {};
export const Hash = defineFunction({
  inputs: { path: 'string' },
  outputs: { sha256: 'string', bytes: 'number' },
  run: async ({ path }, { attempt }) => ({ sha256: path.trim(), bytes: attempt }),
});
export const Join = defineFunction({ inputs: { parts: 'array' }, run: ({ parts }: { parts: string[] }) => parts.join() });
export const Store = { inputs: { row: 'object' }, outputs: { id: 'number' }, run: (_: { row: { a: number } }) => ({ id: 1 }) };
export const LIMIT = 3;

// @ts-expect-error: an output is of another type than declared
defineFunction({ inputs: {}, outputs: { bytes: 'number' }, run: () => ({ bytes: '1' }) });
// @ts-expect-error: an input that is not declared
defineFunction({ inputs: { path: 'string' }, run: ({ pth }) => pth });
`;

const PLAIN = `
export const Size = { inputs: { path: 'string' }, outputs: { bytes: 'number' }, run: ({ path }) => ({ bytes: Number(path) }) };
`;

const SAMPLES = { number: '1', string: "''", boolean: 'true', any: 'null' };
/** Holds the builder's list of built-in functions to the server's. */
const builtInCalls = Array.from(BUILT_INS.values(), ({ name, inputs, outputs: [output] }) => {
  const given = inputs.map((input) => `${input.name}: ${SAMPLES[input.type]}`);
  return `call.${name}({ ${given} }).${output.name} satisfies Ref<${output.type === 'any' ? 'null' : output.type}>;`;
});

const PROGRAM = `
import { builder, connect, type Ref, type Service, type Signal } from '@factotum/server/client';
import type * as functions from './typed.js';
import type * as plain from './plain.mjs';

type Services = { Move: Service<{ source: string }, { bytes: number }> };
const { program } = builder<typeof functions & typeof plain & Services>();
const approval: Signal<{ ok: boolean }> = 'approval';

const publish = program('Publish', (steps, { folder }: { folder: Ref<string> }) => {
  const { call } = steps;
  ${builtInCalls.join('\n')}
  const files = call.List({ folder }).return;
  const { sha256, bytes } = call.Hash({ path: files[0].path }, { retries: 1, undo: (done) => call.Move({ source: done.sha256 }) });
  files[0].at satisfies Ref<string>;
  call.Ping();
  call.Hash({ path: call.Copy({ value: files[0] }).return.path });
  call.Store({ row: { a: 1 } }).id satisfies Ref<number>;
  call.Size({ path: folder }).bytes satisfies Ref<number>;
  const size = steps.if(steps.wait(approval).ok, () => 'large', () => sha256);
  const { paths, sizes } = steps.each(files, ({ path }) => ({ paths: path, sizes: call.Move({ source: path }).bytes }));
  const joined = steps.try(() => call.Join({ parts: paths }).return, (error) => error.cause);
  steps.each([1, 2], (ms) => steps.sleep(ms));
  steps.each(steps.wait('untyped').rows, (row) => call.Hash({ path: row.path }));

  const { ok } = steps.wait(approval);
  // @ts-expect-error: JavaScript's own decision, which would always go one way
  if (ok) call.Ping();
  // @ts-expect-error: the same, as a choice of value
  steps.sleep(call.Less({ left: 1, right: 2 }).return ? 1 : 2);
  // @ts-expect-error: a comparison with a value
  if (sha256 === '') call.Ping();
  // @ts-expect-error: a misspelt function
  call.Hsh({ path: '' });
  // @ts-expect-error: an export that is no function
  call.LIMIT();
  // @ts-expect-error: a misspelt input
  call.Hash({ pth: '' });
  // @ts-expect-error: a misspelt optional input
  call.List({ folder, hiden: true });
  // @ts-expect-error: a misspelt input of a function in JavaScript
  call.Size({ pth: '' });
  // @ts-expect-error: an input for a function that takes none
  call.Ping({ path: '' });
  // @ts-expect-error: no inputs
  call.Hash();
  // @ts-expect-error: a value of the wrong type
  call.Hash({ path: 1 });
  // @ts-expect-error: a reference of the wrong type
  call.Hash({ path: bytes });
  // @ts-expect-error: a reference of the wrong type, for an object
  call.Store({ row: sha256 });
  // @ts-expect-error: the wrong type for a service
  call.Move({ source: bytes });
  // @ts-expect-error: items of the wrong type
  call.Join({ parts: sizes });
  // @ts-expect-error: a copy of the wrong type
  call.Hash({ path: call.Copy({ value: bytes }).return });
  // @ts-expect-error: a misspelt output
  call.Hash({ path: '' }).sha;
  // @ts-expect-error: a misspelt part
  files[0].pth;
  // @ts-expect-error: a misspelt option
  call.Ping({}, { retry: 1 });
  // @ts-expect-error: a condition that is no boolean
  steps.if(steps.wait(approval), () => {});
  // @ts-expect-error: a value that only one branch gives
  call.Hash({ path: steps.if(true, () => sha256) });
  // @ts-expect-error: branches of different types
  call.Hash({ path: steps.if(true, () => sha256, () => bytes) });
  // @ts-expect-error: items that are no array
  steps.each(sha256, () => {});
  // @ts-expect-error: arithmetic on a reference
  bytes * 2;
  return { size, sizes, joined };
});

const client = connect('http://127.0.0.1:4700');
const run = await client.run(publish, { folder: '/in' });
const result = await run.result();
result satisfies { size: string; sizes: number[]; joined: string };
await run.signal(approval, { ok: true });
await run.signal('untyped', 1);
await client.run('Publish', { anything: 1 });
await client.schedule(publish, { folder: '/in' }, { cron: '0 2 * * *' });
(await (await client.run(program('One', (steps) => steps.call.Plus({ left: 1, right: 2 }).return))).result()) satisfies number;

const sized = program('Sized', (steps, { paths, at }: { paths: Ref<string[]>; at?: Ref<Date> }) => {
  const { bytes } = steps.each(paths, (path) => steps.try(() => ({ bytes: steps.call.Size({ path }).bytes }), () => ({ bytes: null })));
  const first = steps.try(() => steps.call.List({ folder: '' }).return[0], () => ({ path: '', at: '' }));
  return { bytes, first, at: at! };
});
const sizedResult = await (await client.run(sized, { paths: [], at: new Date() })).result();
({ bytes: [1, null], first: { path: '', at: '' }, at: '' }) satisfies typeof sizedResult;
sizedResult satisfies { bytes: (number | null)[]; first: { path: string }; at: string };
// @ts-expect-error: a run needs every input that its program reads
await client.run(sized, { paths: [] });

// @ts-expect-error: a misspelt input of the program
await client.run(publish, { foldr: '/in' });
// @ts-expect-error: an input of the wrong type
await client.schedule(publish, { folder: 1 }, { cron: '0 2 * * *' });
// @ts-expect-error: no inputs
await client.run(publish);
// @ts-expect-error: a signal of the wrong type
await run.signal(approval, { ok: 'no' });
// @ts-expect-error: a misspelt result
result.sise;
// @ts-expect-error: a result of another type
result.sizes satisfies string[];
`;

it.each(Object.keys(COMPILERS))(
  "under TypeScript %s, the manual's programs compile, and no misspelt name or wrong type does",
  async (version) => {
    const compilerOptions = {
      target: 'es2022',
      module: 'nodenext',
      strict: true,
      noEmit: true,
      allowJs: true,
      types: ['node'],
      skipLibCheck: version === '5',
    };
    const project = createProject({
      'package.json': { type: 'module' },
      'tsconfig.json': { compilerOptions },
      'typed.ts': FUNCTIONS,
      'plain.mjs': PLAIN,
      'program.ts': PROGRAM,
      ...namedBlocks('docs/client.md'),
    });
    linkPackage(project, '@factotum/server', join(repoRoot, 'packages/server'));
    linkPackage(project, '@types/node', join(repoRoot, 'node_modules/@types/node'));
    const tsc = join(repoRoot, COMPILERS[version], 'bin/tsc');
    expect(await run(process.execPath, [tsc, '-p', project])).toMatchObject({ stdout: '', code: 0 });
  },
);
