import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { repoRoot } from './project.js';

/** A page's code blocks in one language. */
export function codeBlocks(page, language) {
  const text = readFileSync(join(repoRoot, page), 'utf8');
  return Array.from(
    text.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm')),
    ([, code]) => code,
  );
}

/** The blocks that start with a comment which names their file, by that name. */
export function namedBlocks(page, language = 'ts') {
  const named = codeBlocks(page, language).map((code) => [/^\/\/ (\S+\.\w+)\n/.exec(code)?.[1], code]);
  return Object.fromEntries(named.filter(([name]) => name));
}
