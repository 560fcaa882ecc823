const IDENTIFIER = /^[A-Za-z_$][\w$]*$/;
const LINE_WIDTH = 100;

/** A string literal. What an editor would not show, or would take for a line break, is escaped. */
export function quote(text: string): string {
  const escaped = text.replace(
    /['\\]|[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/gu,
    (char) =>
      char === "'" || char === '\\' ? `\\${char}` : `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `'${escaped}'`;
}

/** Whether every target that users compile to takes this as a bare name. */
export function isPlainName(name: string): boolean {
  return IDENTIFIER.test(name);
}

/** A name in an import list or an interface, quoted only if it must be. */
export function propertyKey(name: string): string {
  return isPlainName(name) ? name : quote(name);
}

/** `.name`, or `['name']` for one that is no identifier. */
export function propertyAccess(name: string): string {
  return isPlainName(name) ? `.${name}` : `[${quote(name)}]`;
}

/** An array literal whose first line is indented by `indent`: on that line if it is short, else filling lines. */
export function arrayLiteral(items: readonly string[], indent: string): string {
  const lines: string[] = [];
  let line = '';
  for (const item of items) {
    if (line && indent.length + line.length + item.length + 4 > LINE_WIDTH) {
      lines.push(line);
      line = '';
    }
    line += line ? ` ${item},` : `${item},`;
  }
  if (lines.length === 0 && line.length < LINE_WIDTH - 20) return `[${line.slice(0, -1)}]`;
  return `[\n${[...lines, line].map((text) => `${indent}  ${text}\n`).join('')}${indent}]`;
}
