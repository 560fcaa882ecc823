import { realpathSync } from 'node:fs';
import type { GeneratedTask, GenerateResult } from '@factotum/compiler';

/** One `@Launcher(…)` that the graph has made needless. */
export type Erasure = NonNullable<GeneratedTask['erasable']> & {
  /** The statement that gives the class its task's name, which is all that the runtime still needs of it. */
  naming: string;
};

const BOM = '\uFEFF';
const NOT_A_LINE_BREAK = /[^\r\n\u2028\u2029]/g;
const NO_CODE = /^[\s;]*(?:\/\/|$)/;
const TYPESCRIPT = /\.[cm]?tsx?$/;

/** What can be erased, by the real path of each file. The tasks that `isKept` chooses keep their decorators. */
export function erasuresByFile(
  { graphs }: GenerateResult,
  isKept: (task: GeneratedTask) => boolean = () => false,
): Map<string, Erasure[]> {
  const tasks = graphs.flatMap((graph) => graph.tasks).filter((task) => !isKept(task));
  // Graphs may share a class.
  const byFile = new Map<string, Map<number, Erasure>>();
  for (const { name, className, file, erasable } of tasks) {
    if (!file || !erasable || !className) continue;
    const target = TYPESCRIPT.test(file) ? `(${className} as any)` : className;
    const text = JSON.stringify(name).replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029');
    if (!byFile.has(file)) byFile.set(file, new Map());
    byFile.get(file)!.set(erasable.start, { ...erasable, naming: `;${target}.factotumName = ${text};` });
  }
  return new Map(Array.from(byFile, ([path, byStart]) => [realpathSync(path), [...byStart.values()]]));
}

/**
 * Blanks these decorators out of a source file, in TypeScript or JavaScript. All its code keeps its line and column.
 * A decorator stays if the text is no longer the one that the generator read.
 */
export function erase(source: string, erasures: Erasure[]): string {
  if (source.startsWith(BOM)) return BOM + erase(source.slice(1), erasures);
  const applicable = erasures.filter((erasure) => fits(source, erasure)).sort((a, b) => a.start - b.start);
  if (applicable.length === 0) return source;

  let erased = '';
  let position = 0;
  for (const { decorator, start, classEnd, naming } of applicable) {
    erased += source.slice(position, start) + decorator.replace(NOT_A_LINE_BREAK, ' ');
    erased += source.slice(start + decorator.length, classEnd) + naming;
    position = classEnd;
  }
  // Minifiers drop this. Without it TypeScript would report the options' imports as unused, or skip their modules.
  const calls = applicable.map(({ decorator }) => decorator.slice(1));
  return `${erased}${source.slice(position)}\n;false && [${calls.join(', ')}];\n`;
}

function fits(source: string, { decorator, start, classEnd, fileLength }: Erasure): boolean {
  const isAsRead =
    source.length === fileLength && source.startsWith(decorator, start) && source[classEnd - 1] === '}';
  // The naming would move any code that follows the class on its last line.
  const [restOfLine] = /.*/.exec(source.slice(classEnd))!;
  return isAsRead && NO_CODE.test(restOfLine);
}
