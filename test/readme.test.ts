import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { namedBlocks } from './support/docs.js';
import { createProject, factotumGen, linkPackage, repoRoot, succeed } from './support/project.js';
import { tsc } from './support/tsc.js';

const read = (path) => readFileSync(join(repoRoot, path), 'utf8');
const pages = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync(join(repoRoot, 'docs')).map((name) => `docs/${name}`),
].filter((path) => path.endsWith('.md'));

describe('the docs', () => {
  it.each(['module', 'commonjs'])('start with an app that runs, in a %s package', async (type) => {
    const compilerOptions = {
      target: 'es2022',
      module: 'nodenext',
      strict: true,
      rootDir: 'src',
      outDir: 'dist',
    };
    const cwd = createProject({
      ...namedBlocks('README.md'),
      'package.json': { type },
      'tsconfig.json': { compilerOptions },
    });
    linkPackage(cwd, '@factotum/runtime', join(repoRoot, 'packages/runtime'));
    await succeed(process.execPath, [factotumGen], { cwd });
    await tsc(cwd);
    expect(await succeed(process.execPath, ['dist/main.js'], { cwd })).toBe('Listening on 8080\nClosed\n');
  });

  it('link only to files and headings that exist', () => {
    const anchorsOf = (page) =>
      Array.from(read(page).matchAll(/^#+ (.+)/gm), ([, title]) =>
        title
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );
    const broken = pages.flatMap((page) =>
      Array.from(read(page).matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]+))?\)/g)).flatMap(
        ([link, path, anchor]) => {
          const target = path ? join(dirname(page), path) : page;
          const works = existsSync(join(repoRoot, target)) && (!anchor || anchorsOf(target).includes(anchor));
          return works ? [] : [`${page}: ${link}`];
        },
      ),
    );
    expect(broken).toEqual([]);
  });

  it('list exactly the diagnostic codes that the source has', () => {
    const codesIn = (text, pattern) => [...new Set(text.match(pattern))].sort();
    const source = readdirSync(join(repoRoot, 'packages'))
      .map((name) => `packages/${name}/src`)
      .flatMap((folder) =>
        readdirSync(join(repoRoot, folder), { recursive: true }).map((file) => join(folder, file)),
      )
      .filter((path) => path.endsWith('.ts'))
      .map(read);
    expect(codesIn(read('docs/diagnostics.md'), /(?<=^\| )FT\d{3}/gm)).toEqual(
      codesIn(source.join(), /(?<=')FT\d{3}(?=')/g),
    );
  });
});
