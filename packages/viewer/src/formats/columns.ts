import { printable } from '@factotum/graph/format';
import stringWidth from 'fast-string-width';

/** One very long cell should not push every other row off the screen. */
const MAX_COLUMN_WIDTH = 64;

/** Rows as indented, aligned lines. The columns listed in `numeric` align to the right. */
export function columns(rows: string[][], numeric: number[] = []): string[] {
  const cells = rows.map((row) => row.map(printable));
  const widths: number[] = [];
  for (const row of cells) {
    row.forEach((cell, column) => {
      widths[column] = Math.max(widths[column] ?? 0, Math.min(stringWidth(cell), MAX_COLUMN_WIDTH));
    });
  }
  const pad = (cell: string, column: number): string => {
    const space = ' '.repeat(Math.max(0, widths[column] - stringWidth(cell)));
    return numeric.includes(column) ? space + cell : cell + space;
  };
  return cells.map((row) => `  ${row.map(pad).filter(Boolean).join('  ')}`.trimEnd());
}
