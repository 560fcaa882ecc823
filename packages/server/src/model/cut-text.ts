/** Where to cut a text so that no character is split: at `index`, or just before it. */
export function cutAt(text: string, index: number): number {
  return (text.codePointAt(index - 1) ?? 0) > 0xffff ? index - 1 : index;
}
