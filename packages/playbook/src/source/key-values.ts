import { decodeEscapes } from '../template/python-literal.js';

const BLOCK_DEPTH: Record<string, number> = { '{{': 1, '{%': 1, '{#': 1, '}}': -1, '%}': -1, '#}': -1 };

/** Words and the space after each. Quotes and Jinja blocks keep a word whole. */
function splitArguments(text: string): { word: string; space: string }[] | undefined {
  const words = [];
  let [start, depth, quote] = [0, 0, ''];
  for (const { 0: mark, index } of text.matchAll(/(?<!\\)['"]|\{[{%#]|[}%#]\}|[ \n]+|$/g)) {
    if (mark === '"' || mark === "'") quote = quote === mark ? '' : quote || mark;
    else if (mark in BLOCK_DEPTH) depth = Math.max(0, depth + BLOCK_DEPTH[mark]);
    else if (!quote && depth === 0) {
      if (index > start) words.push({ word: text.slice(start, index), space: mark });
      start = index + mark.length;
    }
  }
  return quote || depth > 0 ? undefined : words;
}

/**
 * Ansible's short form, `make chdir=/src`: the `key=value` words that `isOption` accepts, and the remaining text.
 * Undefined if a quote or a Jinja block is left open.
 */
export function parseKeyValues(
  text: string,
  isOption: (key: string) => boolean = () => true,
): { options: Map<string, string>; rest: string } | undefined {
  const words = splitArguments(text);
  if (!words) return undefined;
  const options = new Map<string, string>();
  let rest = '';
  for (const { word, space } of words) {
    const [, key, value] = /^([^=]*[^=\\])=(.*)$/s.exec(word) ?? [];
    if (key !== undefined && isOption(key)) {
      options.set(
        key,
        decodeEscapes(value)
          .trim()
          .replace(/^(['"])(.*)(?<!\\)\1$/s, '$2'),
      );
    } else if (word === '\\') rest += space.replace(/^ ?\n? ?/, '');
    else {
      // Ansible unescapes a word whose every "=" is escaped, and drops an indent of exactly one space.
      const isEscaped = word.includes('=') && !/[^\\]=/.test(word);
      rest += isEscaped ? decodeEscapes(word).replaceAll('\\=', '=') : word;
      rest += space.replace(/\n (?! )/g, '\n');
    }
  }
  return { options, rest: rest.replace(/(?<! ) $/, '') };
}
