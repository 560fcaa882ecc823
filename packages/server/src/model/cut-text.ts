/** Where to cut a text so that no character is split: at `index`, or just before it. */
export function cutAt(text: string, index: number): number {
  return (text.codePointAt(index - 1) ?? 0) > 0xffff ? index - 1 : index;
}

/** More than most keys have. */
const LONGEST_WORD = 200;
/** Of a key's characters, or the start of `[hidden]`. */
const LAST_WORD = /(?<=[^\w+/=.[-])[\w+/=.[-]*$/;

/** The start of a text, without a word that the cut would split. It may be a key, whose start would not be hidden. */
export function startOf(text: string, length: number): string {
  if (text.length <= length) return text;
  const start = text.slice(0, cutAt(text, length));
  const splitWord = LAST_WORD.exec(start.slice(-LONGEST_WORD))?.[0] ?? '';
  return start.slice(0, start.length - splitWord.length);
}
