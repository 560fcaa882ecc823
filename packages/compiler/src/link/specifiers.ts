import { dirname, join } from 'node:path';
import type TS from 'typescript';
import { relativePosix, type ObservedDisk } from '../disk/index.js';
import type { Package } from '../packages/index.js';
import type { GraphSettings, ImportExtension } from '../settings/index.js';
import { ts } from '../syntax/index.js';

/** How the generated module spells the end of a relative import. */
export interface ImportStyle {
  /** Whether Node itself loads the module, as an ES module. */
  isNodeEsm: boolean;
  extension: ImportExtension;
  /** Under Node's rules, `import()` needs the extension even in CommonJS, whose `require` does not. */
  dynamicExtension: ImportExtension;
}

/** Follows the setting, then what the tsconfig demands, then what the project's own imports do, then what will run. */
export function importStyle(
  { out, importExtension, isStreamed }: Partial<GraphSettings>,
  options: TS.CompilerOptions,
  home: Package | undefined,
  habits: (ImportExtension | undefined)[],
): ImportStyle {
  const isEsModule = /\.m[jt]s$/.test(out ?? '') || (!out?.endsWith('.cts') && Boolean(home?.isEsModule));
  const { module = ts.ModuleKind.ESNext } = options;
  const followsNode = module >= ts.ModuleKind.Node16 && module <= ts.ModuleKind.NodeNext;
  const allowsTs = options.allowImportingTsExtensions || options.rewriteRelativeImportExtensions;
  const explicit = allowsTs ? 'ts' : 'js';
  const habit = (['none', 'ts', 'js'] as const).find((each) => habits.includes(each));
  // CommonJS gets none: every tool finds `./a`, while Jest and webpack do not find `a.ts` by `./a.js`.
  let extension = habit ?? (allowsTs || (isEsModule && !options.noEmit) ? explicit : 'none');
  if (extension === 'none' && followsNode && isEsModule) extension = explicit;
  const dynamicExtension = importExtension ?? (extension === 'none' && followsNode ? explicit : extension);
  if (importExtension || isStreamed) extension = dynamicExtension;
  return { extension, dynamicExtension, isNodeEsm: followsNode && isEsModule };
}

/** The specifiers of a file's imports and re-exports, without those of types alone, which nothing resolves at run time. */
export function valueImportsOf(file: TS.SourceFile): string[] {
  return file.statements
    .filter((each) => ts.isImportDeclaration(each) || ts.isExportDeclaration(each))
    .filter((each) => !ts.isTypeOnlyImportDeclaration((each as TS.ImportDeclaration).importClause ?? each))
    .flatMap(({ moduleSpecifier: name }) => (name && ts.isStringLiteral(name) ? name.text : []));
}

/** How a file ends its relative imports of TypeScript, if it has any. */
export function habitOf(file: TS.SourceFile, disk: ObservedDisk): ImportExtension | undefined {
  const specifiers = valueImportsOf(file).filter((specifier) => specifier.startsWith('.'));
  const exists = (specifier: string): boolean => disk.isFile(join(file.fileName, '..', specifier));
  // Only the disk tells `./app.service` from `./app.css`, and `./a.js` for `a.ts` from real JavaScript.
  const isBare = (specifier: string): boolean =>
    /\/[^./]+$/.test(specifier) || (!/\.[cm]?[jt]sx?$/.test(specifier) && exists(`${specifier}.ts`));
  const isRenamed = (specifier: string): boolean =>
    /\.jsx?$/.test(specifier) && (!exists(specifier) || exists(specifier.replace(/jsx?$/, 'ts')));
  if (specifiers.some(isBare)) return 'none';
  if (specifiers.some((specifier) => /\.tsx?$/.test(specifier))) return 'ts';
  return specifiers.some(isRenamed) ? 'js' : undefined;
}

/** The relative POSIX specifier by which `importer` reaches `file`. */
export function relativeSpecifier(importer: string, file: string, extension: ImportExtension): string {
  const path = relativePosix(dirname(importer), file);
  const specifier = path.startsWith('../') ? path : `./${path}`;
  if (importer.endsWith('.ets') || file.endsWith('.ets')) return specifier.replace(/\.(?:e?ts|js)$/, '');
  if (extension === 'ts') return specifier;
  // No resolver guesses `.mts` or `.cts`.
  return specifier.replace(/\.([cm])ts$/, '.$1js').replace(/\.tsx?$/, extension === 'js' ? '.js' : '');
}
