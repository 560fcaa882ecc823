export const FONT_FAMILY =
  "-apple-system, BlinkMacSystemFont, 'Segoe UI', Roboto, 'Noto Sans', Arial, sans-serif";

const ruler = new OffscreenCanvas(1, 1).getContext('2d')!;

/** The width of text in a font given as weight and size, such as `600 13px`. */
export function textWidth(text: string, font: string): number {
  ruler.font = `${font} ${FONT_FAMILY}`;
  return ruler.measureText(text).width;
}

/** Cuts out the middle, because long names tend to differ at their ends. */
export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  const characters = [...text];
  if (characters.length <= length) return text;
  const head = Math.floor((length - 1) / 2);
  return `${characters.slice(0, head).join('')}…${characters.slice(head + 1 - length).join('')}`;
}
