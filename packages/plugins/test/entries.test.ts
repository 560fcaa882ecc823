import { createRequire } from 'node:module';
import { describe, expect, it } from 'vitest';
import { BRIEF_FLAGS } from '../../../test/support/brief-node.js';
import { createProject, linkPackage, succeed } from '../../../test/support/project.js';
import factotum from '../src/vite.js';
import { linkTools } from './app.js';

const ENTRIES = ['vite', 'rollup', 'esbuild', 'webpack'];
const tsc = createRequire(import.meta.url).resolve('typescript/lib/tsc.js');
const checkTypes = (root, ...args) =>
  succeed(
    process.execPath,
    [...BRIEF_FLAGS, tsc, '--noEmit', '--skipDefaultLibCheck', '--strict', '--module', 'nodenext', ...args],
    { cwd: root },
  );

function project(files) {
  const root = createProject(files);
  linkPackage(root);
  return root;
}

describe("the plugins' entries", () => {
  it('load by import and by require', async () => {
    const script = `for (const name of ${JSON.stringify(ENTRIES)}) {
      for (const create of [require('factotum/' + name), (await import('factotum/' + name)).default]) {
        const { name, apply } = create();
        console.log(name ?? apply.name);
      }
    }`;
    const root = project({ 'load.cjs': `(async () => { ${script} })();` });
    const printed = await succeed(process.execPath, ['load.cjs'], { cwd: root });
    expect(printed).toBe('factotum\n'.repeat(6) + 'apply\n'.repeat(2));
  });

  it('have types that need no bundler', async () => {
    const source = ENTRIES.map(
      (name) => `import ${name} from 'factotum/${name}';\n${name}({ include: ['src'] });\n`,
    );
    const root = project({ 'a.mts': source.join(''), 'b.cts': source.join('') });
    const files = await checkTypes(root, '--listFiles', 'a.mts', 'b.cts');
    expect(files).toContain('webpack.d.cts');
    expect(files).not.toMatch(/node_modules\/(?!\.pnpm\/|typescript\/)/);
  });

  it("have types that fit each bundler's config", async () => {
    const root = project({
      'configs.mts': `${ENTRIES.map((name) => `import ${name} from 'factotum/${name}';`).join('\n')}
        export const configs: [
          import('vite').UserConfig,
          import('rollup').RollupOptions,
          import('esbuild').BuildOptions,
          import('webpack').Configuration,
        ] = [${ENTRIES.map((name) => `{ plugins: [${name}()] }`)}];`,
    });
    linkTools(root, ...ENTRIES);
    expect(await checkTypes(root, '--skipLibCheck', 'configs.mts')).toBe('');
  });

  it.each([
    [{ output: 'graph.ts' }, /no option "output".+ out,/],
    [{ include: 'src' }, /"include".+must be a list of strings/],
    [{ check: 'true' }, /"check".+must be a boolean/],
  ])('refuse the options %j', (options, message) => {
    expect(() => factotum(options)).toThrow(message);
  });
});
