import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { BRIEF_FLAGS } from './support/brief-node.js';
import { createProject, factotumGen, linkPackage, repoRoot, run, succeed } from './support/project.js';

const COMPILERS = {
  5: 'packages/runtime/node_modules/typescript-5',
  6: 'node_modules/typescript',
  7: 'packages/runtime/node_modules/typescript-7',
};

const STRICTEST = {
  target: 'es2022',
  module: 'nodenext',
  moduleResolution: 'nodenext',
  lib: ['es2021'],
  types: [],
  noEmit: true,
  // TypeScript's own libraries. Ours are checked.
  skipDefaultLibCheck: true,
  strict: true,
  noUnusedLocals: true,
  noUnusedParameters: true,
  noImplicitReturns: true,
  noUncheckedIndexedAccess: true,
  noPropertyAccessFromIndexSignature: true,
  exactOptionalPropertyTypes: true,
  isolatedModules: true,
};

const TASKS = `
import { Launcher, type ITask, type LaunchContext } from 'factotum';

@Launcher({ launchName: 'Config', dependencies: null })
export class Config implements ITask {
  async onLaunch() { return { port: 80 }; }
}

@Launcher({ launchName: 'Port', dependencies: [Config], optionalDependencies: ['Pdf', 'Absent'] })
export default class Port implements ITask {
  shouldLaunch(context: LaunchContext) { return context.input.verbose; }
  onLaunch(context: LaunchContext) { return context.get('Config').port; }
}

@Launcher({ launchName: "it's a url", dependencies: ['Port'] })
export class Url {
  constructor(private readonly host: string) {}
  async onLaunch({ get, find, launch }: LaunchContext) {
    return { href: this.host + get('Port').toFixed(), maybe: find('Port'), pages: (await launch('Pdf')).pages };
  }
}

@Launcher({ launchName: 'Generic' })
export class Tasks<Item extends object> {
  onLaunch() { return { size: 1, items: [] as Item[] }; }
}

@Launcher({ launchName: 'Private' })
export class Private {
  private constructor() {}
  onLaunch() { return 'private'; }
}

@Launcher({ launchName: 'Hidden' })
class Hidden { onLaunch() {} }
export const hidden = new Hidden();
`;

const LAZY = `
import { Launcher, type LaunchContext } from 'factotum';

@Launcher({ launchName: 'Pdf', dependencies: ['Config'], phase: 'lazy' })
export default class {
  onLaunch(context: LaunchContext) { return { pages: [context.get('Config').port] }; }
}
`;

// Each line under @ts-expect-error must fail to compile, or the directive itself is an error.
const USES = `
import { FactotumLauncher, Launcher, LaunchError, type LaunchContext } from 'factotum';
import { run } from 'factotum/node';
import { createTestContext } from 'factotum/testing';
import { createLauncher, getGraph, LauncherManager } from './_generated/generate_factotum_graph.js';
import { Config, hidden, Url } from './tasks.js';

declare module 'factotum' {
  interface LaunchInput { verbose: boolean }
}

type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
declare function typeOf<Actual>(value: Actual): { is<Expected>(...same: Same<Actual, Expected> extends true ? [] : [never]): void };
declare const context: LaunchContext;
const launcher = createLauncher({ input: { verbose: true }, overrides: { Port: { onLaunch: async () => 8080 } } });

typeOf(context.get('Config')).is<{ port: number }>();
typeOf(context.get('Port')).is<number>();
typeOf(context.get("it's a url")).is<{ href: string; maybe: number | undefined; pages: number[] }>();
typeOf(context.get('Generic').size).is<number>();
typeOf(context.get('Private')).is<string>();
typeOf(context.get('Hidden')).is<unknown>();
typeOf(context.find('Pdf')).is<{ pages: number[] } | undefined>();
typeOf(context.find('Absent')).is<unknown>();
typeOf(context.launch('Port')).is<Promise<number>>();
typeOf(launcher.launch('Config')).is<Promise<{ port: number }>>();
typeOf(FactotumLauncher.getInstance().launch('Port')).is<Promise<number>>();
typeOf(createTestContext({ Port: 1 }, { input: { verbose: false } }).get('Port')).is<number>();
typeOf(context.get(Config)).is<{ port: number }>();
typeOf(context.find(Config)).is<{ port: number } | undefined>();
typeOf(launcher.restart(Config)).is<Promise<{ port: number }>>();
typeOf(context.use(hidden)).is<typeof hidden>();
typeOf(run(launcher)).is<Promise<void>>();
launcher.configure({ only: ['Port'], tasks: { Pdf: { retries: 1 } }, around: (_, run) => run() });
typeOf(getGraph()).is<string[]>();
typeOf(context.signal).is<SIGNAL>();
launcher.launchAll().catch((error) => error instanceof LaunchError && typeOf(error.failures[0]?.error).is<unknown>());

@LauncherManager() export class App {}
@LauncherManager([new Config(), new Url('host'), hidden]) export class ListedApp {}

// @ts-expect-error
typeOf(context.get('Port')).is<string>();
// @ts-expect-error
launcher.configure({ only: ['Prot'] });
// @ts-expect-error
launcher.configure({ tasks: { Prot: {} } });
// @ts-expect-error
launcher.restart('Prot');
// @ts-expect-error
context.get('Confg');
// @ts-expect-error
context.get('Config').host;
// @ts-expect-error
context.find('Config').port;
// @ts-expect-error
context.launch('Absent');
// @ts-expect-error
context.input.quiet;
// @ts-expect-error
context.aborted = true;
// @ts-expect-error
launcher.launch('Absent');
// @ts-expect-error
createLauncher({ input: { verbose: 'yes' } });
// @ts-expect-error
createLauncher({ overrides: { Prot: { onLaunch: () => 1 } } });
// @ts-expect-error
createLauncher({ overrides: { Port: { onLaunch: () => '80' } } });
// @ts-expect-error
createTestContext({ Config: { port: '80' } });
// @ts-expect-error
LauncherManager([Config]);
// @ts-expect-error
export const info: Parameters<typeof Launcher>[0] = { launchName: 'A', phase: 'later' };
`;

async function errorsOf(version, { type = 'module', files, options }) {
  const cwd = createProject({
    'package.json': { type },
    'tsconfig.json': { compilerOptions: { ...STRICTEST, ...options }, include: ['src'] },
    ...files,
  });
  linkPackage(cwd);
  await succeed(process.execPath, [factotumGen, '--no-cache'], { cwd });
  const { stdout, stderr, code } = await run(
    process.execPath,
    [...BRIEF_FLAGS, join(repoRoot, COMPILERS[version], 'bin/tsc')],
    { cwd },
  );
  return [code, stdout + stderr];
}

const app = (signal, more = '') => ({
  'src/tasks.ts': TASKS,
  'src/lazy.ts': LAZY,
  'src/uses.ts': USES.replace('SIGNAL', signal) + more,
});

describe.each(Object.keys(COMPILERS))('under TypeScript %s', (version) => {
  it("types results and refuses wrong uses, with standard decorators and without the DOM's or Node's types", async () => {
    const options = { verbatimModuleSyntax: true };
    expect(await errorsOf(version, { files: app('undefined'), options })).toEqual([0, '']);
  });

  it('does the same in CommonJS, with experimentalDecorators, the DOM and declaration output', async () => {
    const options = { experimentalDecorators: true, lib: ['es2021', 'dom'], declaration: true };
    const files = app('AbortSignal', 'createLauncher({ signal: new AbortController().signal });');
    expect(await errorsOf(version, { type: 'commonjs', files, options })).toEqual([0, '']);
  });

  it('compiles an empty graph', async () => {
    const files = {
      'src/main.ts': "export { LauncherManager } from './_generated/generate_factotum_graph.js';",
    };
    expect(await errorsOf(version, { files })).toEqual([0, '']);
  });
});

it('lets `await using` take a launcher', async () => {
  const files = {
    'src/main.ts': `import { createLauncher } from './_generated/generate_factotum_graph.js';
      await using launcher = createLauncher();
      await launcher.launchAll();`,
  };
  expect(await errorsOf(6, { files, options: { lib: ['es2022', 'esnext.disposable'] } })).toEqual([0, '']);
});
