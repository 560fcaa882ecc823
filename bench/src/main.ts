// Usage: npm run bench -- [--write] [suite…]. With --write, the tables go into docs/performance.md.
import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { format } from 'prettier';
import { repoRoot, type Suite, type Table } from './measure.js';

const PAGE = join(repoRoot, 'docs/performance.md');

function toMarkdown([header, ...rows]: Table): string {
  return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function writeSection(name: string, markdown: string): void {
  const page = readFileSync(PAGE, 'utf8');
  const section = new RegExp(`(<!-- bench:${name} -->)[^]*?(<!-- /bench -->)`);
  if (!section.test(page)) throw new Error(`${PAGE} has no <!-- bench:${name} --> section.`);
  writeFileSync(
    PAGE,
    page.replace(section, (_, open: string, close: string) => `${open}\n\n${markdown}\n${close}`),
  );
}

const { values, positionals } = parseArgs({
  options: { write: { type: 'boolean' } },
  allowPositionals: true,
});
const suites = readdirSync(new URL('suites', import.meta.url)).map((file) => basename(file, '.ts'));
const unknown = positionals.find((name) => !suites.includes(name));
if (unknown) throw new Error(`There is no suite "${unknown}". Choose from: ${suites.join(', ')}.`);

// With this set, every Node process spends its first 30 ms reading certificates that no benchmark uses.
delete process.env.NODE_EXTRA_CA_CERTS;

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0].model}\n`);
for (const name of positionals.length > 0 ? positionals : suites) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'factotum-bench-')));
  try {
    const { run } = (await import(`./suites/${name}.ts`)) as { run: Suite };
    const markdown = await format((await run(scratch)).map(toMarkdown).join('\n\n'), { parser: 'markdown' });
    console.log(`## ${name}\n\n${markdown}`);
    if (values.write) writeSection(name, markdown);
  } catch (error) {
    console.error(`## ${name} failed\n`, error);
    process.exitCode = 1;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
