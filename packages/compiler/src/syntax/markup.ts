import { ts } from './typescript.js';

export const MARKUP: RegExp = /\.(?:vue|svelte|astro|mdx|html?)$/;
/** What a script element holds, unless that is data, or Astro's front matter. */
const SCRIPT =
  /((?<=<script\b(?![^>]*type=[^\s>]*(?:json|map))[^>]*>)[^]*?(?=<\/script)|(?<=^---)[^]*?(?=\n---))/;
const MDX_IMPORT = /^(import\s[^'"]*.*)/m;
const FENCED_EXAMPLE = /^```[^]*?^```/gm;
const NAME = '[\\p{ID_Start}_$][\\p{ID_Continue}$]*';
/** What may follow a member that is only read: the end of an expression, a comparison, or an operator that assigns nothing. */
const AFTER_READ = `\\s*(?:[\\]),}"':]|[!=]=|(?:&&|\\|\\||\\?\\??|[-+*/<>])\\s)`;
const READ = `(?<!delete\\s|\\+\\+|--|(?:v-model|bind:)\\S{0,40})${NAME}(?:\\.${NAME})+(?=${AFTER_READ})`;
const WORD = new RegExp(`(${READ}|${NAME}).?|.`, 'gu');

/** A page or a component as code, with all in its place: the scripts, and a statement for each word around them. */
export function codeOfMarkup(path: string, text: string): string {
  const toStatement = (match: string, word = ''): string =>
    (ts.stringToToken(word.split('.')[0]) ? '' : word).padEnd(match.length, ';');
  const live = text.replace(FENCED_EXAMPLE, (example) => example.replace(/./g, ' '));
  const parts = live.split(path.endsWith('.mdx') ? MDX_IMPORT : SCRIPT);
  return parts.map((part, index) => (index % 2 ? part : part.replace(WORD, toStatement))).join('');
}
