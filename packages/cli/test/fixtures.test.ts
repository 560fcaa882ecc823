import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { describe, expect, it } from 'vitest';
import {
  createProject,
  factotumGen,
  linkPackage,
  repoRoot,
  run,
  succeed,
} from '../../../test/support/project.js';
import { tsc } from '../../../test/support/tsc.js';

const fixtures = join(repoRoot, 'fixtures');

// Each fixture holds either the errors that it must give, or its module and what it prints. `vitest -u` rewrites them.
describe.each(readdirSync(fixtures).filter((name) => name !== 'diagnostics'))('the fixture %s', (name) => {
  const expected = (file) => join(fixtures, name, 'expected', file);

  async function generated() {
    const cwd = createProject();
    cpSync(join(fixtures, name), cwd, { recursive: true, filter: (path) => !path.endsWith('expected') });
    linkPackage(cwd);
    return { cwd, ...(await run(process.execPath, [factotumGen], { cwd })) };
  }

  if (existsSync(expected('errors.txt'))) {
    it('is refused with the expected errors', async () => {
      const { code, stdout, stderr } = await generated();
      expect([code, stdout]).toEqual([1, '']);
      await expect(stderr).toMatchFileSnapshot(expected('errors.txt'));
    });
    return;
  }

  const language = existsSync(join(fixtures, name, 'tsconfig.json')) ? 'ts' : 'js';
  const expectOutput = async (cwd, main) =>
    expect(await succeed(process.execPath, [main], { cwd })).toBe(
      readFileSync(expected('output.txt'), 'utf8'),
    );

  it('gives the expected module, which runs when built by tsc, and as a minified esbuild bundle', async () => {
    const { cwd } = await generated();
    const module = readFileSync(join(cwd, `src/_generated/generate_factotum_graph.${language}`), 'utf8');
    await expect(module).toMatchFileSnapshot(expected(`module.${language}`));

    if (language === 'ts') {
      await tsc(cwd);
      await expectOutput(cwd, 'dist/main.js');
    }

    const outfile = join(cwd, 'bundle.cjs');
    await build({
      entryPoints: [join(cwd, `src/main.${language}`)],
      outfile,
      bundle: true,
      minify: true,
      target: 'es2022',
    });
    await expectOutput(cwd, outfile);
  });
});
