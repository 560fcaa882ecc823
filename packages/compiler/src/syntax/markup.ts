import { ts } from './typescript.js';

export const MARKUP: RegExp = /\.(?:vue|svelte|astro|mdx|html?)$/;
const SCRIPT = /((?<=<script\b[^>]*>)[^]*?(?=<\/script)|(?<=^---)[^]*?(?=\n---))/i;
/** A word, and its members if they are only read: they end an argument or an expression, and nothing binds them. */
const WORD =
  /((?<!(?:delete\s|\+\+|--|v-model\S*|bind:\S*))[a-z_$][\w$]*(?:\.[a-z_$][\w$]*)+(?=\s*(?:[),}"']|[!=]=))|[a-z_$][\w$]*)[^\r\n]?|[^\r\n]/gi;

/** A page or a component as code, with all in its place: the scripts, and a statement for each word around them. */
export function codeOfMarkup(text: string): string {
  const toStatement = (match: string, word = ''): string =>
    (ts.stringToToken(word.split('.')[0]) ? '' : word).padEnd(match.length, ';');
  const parts = text.split(SCRIPT);
  return parts.map((part, index) => (index % 2 ? part : part.replace(WORD, toStatement))).join('');
}
