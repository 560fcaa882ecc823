import { ts } from './typescript.js';

export const MARKUP: RegExp = /\.(?:vue|svelte|astro|mdx|html?)$/;
/** What a script element holds, Astro's front matter, or an import of MDX. */
const SCRIPT = /((?<=<script\b[^>]*>)[^]*?(?=<\/script)|(?<=^---)[^]*?(?=\n---)|(?<=^|\n)import\s[^'"]*.*)/;
const NAME = '[\\p{ID_Start}_$][\\p{ID_Continue}$]*';
/** Members that are only read: they end an argument or an expression, and nothing binds them. */
const READ = `(?<!delete\\s|\\+\\+|--|(?:v-model|bind:)\\S{0,40})${NAME}(?:\\.${NAME})+(?=\\s*(?:[),}"']|[!=]=))`;
const WORD = new RegExp(`(${READ}|${NAME}).?|.`, 'gu');

/** A page or a component as code, with all in its place: the scripts, and a statement for each word around them. */
export function codeOfMarkup(text: string): string {
  const toStatement = (match: string, word = ''): string =>
    (ts.stringToToken(word.split('.')[0]) ? '' : word).padEnd(match.length, ';');
  const parts = text.split(SCRIPT);
  return parts.map((part, index) => (index % 2 ? part : part.replace(WORD, toStatement))).join('');
}
