import { realpathSync } from 'node:fs';
import { RUNTIMES, type GeneratedTask, type GenerateResult } from '@factotum/compiler';

/** One `@Launcher(…)` that the graph has made needless. */
export type Erasure = NonNullable<GeneratedTask['erasable']> & {
  /** The statement that gives the class its task's name, which is all that the runtime still needs of it. */
  naming: string;
  isTypeScript: boolean;
};

const BOM = '\uFEFF';
const NOT_A_LINE_BREAK = /[^\r\n\u2028\u2029]/g;
const NO_CODE = /^[\s;]*(?:\/\/|$)/;
const SOURCE_OF_LAUNCHER = /^import\s*\{[^}]*(?<=[{,]\s*)Launcher\s*[,}][^'"]*['"]([^'"]*)/m;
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
    const isTypeScript = TYPESCRIPT.test(file);
    const target = isTypeScript ? `(${className} as any)` : className;
    const text = JSON.stringify(name).replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029');
    if (!byFile.has(file)) byFile.set(file, new Map());
    const naming = `;${target}.factotumName = ${text};`;
    byFile.get(file)!.set(erasable.start, { ...erasable, naming, isTypeScript });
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
  const isFromRuntime = RUNTIMES.includes(SOURCE_OF_LAUNCHER.exec(source)?.[1] ?? '');
  const calls = applicable.map((erasure) => remainsOf(erasure, isFromRuntime));
  return `${erased}${source.slice(position)}\n;false && [${calls.join(', ')}];\n`;
}

/**
 * Where it can, this keeps `Launcher` only as a type, so that its import goes. Else esbuild would move the runtime into a
 * chunk that the entry shares with the tasks, and that costs a page a round trip.
 */
function remainsOf({ decorator, isTypeScript }: Erasure, isFromRuntime: boolean): string {
  const [, options] = /^@Launcher\((.*)\)$/s.exec(decorator) ?? [];
  return isTypeScript && isFromRuntime && options
    ? `[0 as unknown as typeof Launcher, ${options}]`
    : decorator.slice(1);
}

function fits(source: string, { decorator, start, classEnd, fileLength }: Erasure): boolean {
  const isAsRead =
    source.length === fileLength && source.startsWith(decorator, start) && source[classEnd - 1] === '}';
  // The naming would move any code that follows the class on its last line.
  const [restOfLine] = /.*/.exec(source.slice(classEnd))!;
  return isAsRead && NO_CODE.test(restOfLine);
}
