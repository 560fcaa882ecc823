import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative } from 'node:path';
import { createContext, runInContext } from 'node:vm';
import { extract } from 'tar';
import { createProject, repoRoot, succeed } from '../../../../test/support/project.js';

/** Huawei's fork of TypeScript, with the ArkTS parser and linter. */
export const arkTs = createRequire(import.meta.url)('ohos-typescript');

/** What the SDK declares beyond ES2021, as far as these tests use it. */
const SDK = `
declare function setTimeout(handler: Function, delay?: number): number;
declare class console { static info(message: string): void; static error(message: string): void; }
declare const Entry: ClassDecorator, Component: ClassDecorator;
declare class Attribute { width(value: string): Attribute; onClick(handler: () => void): Attribute; }
declare class ColumnAttribute extends Attribute {}
declare class ButtonAttribute extends Attribute {}
declare function Column(): ColumnAttribute;
declare function Button(label: string): ButtonAttribute;
declare module '@kit.AbilityKit' { export namespace common { interface UIAbilityContext { filesDir: string; } } export class UIAbility { context: Object; } }
declare module '@kit.CoreFileKit' { export namespace fileIo { enum OpenMode { WRITE_ONLY, CREATE, TRUNC } interface File { fd: number; } function openSync(path: string, mode: number): File; function writeSync(fd: number, text: string): number; function closeSync(file: File): void; } }
declare module '@kit.ArkUI' { export namespace window { interface WindowStage { loadContent(page: string): Promise<void>; } } }
`;

export const ETS_OPTIONS = {
  render: { method: ['build'], decorator: ['Builder'] },
  components: ['Column', 'Button'],
  libs: [],
  extend: {
    decorator: ['Extend'],
    components: [{ name: 'Text', type: 'TextAttribute', instance: 'TextInstance' }],
  },
  styles: {
    decorator: 'Styles',
    component: { name: 'Common', type: 'T', instance: 'CommonInstance' },
    property: 'stateStyles',
  },
  concurrent: { decorator: 'Concurrent' },
  propertyDecorators: [],
  emitDecorators: [],
};

export function filesIn(root) {
  return readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
}

/** Packs the HAR, and gives its files by their path in it. */
export async function harFiles() {
  const folder = createProject();
  await succeed(process.execPath, [join(repoRoot, 'scripts/pack-har.js'), join(folder, 'factotum.har')]);
  await extract({ file: join(folder, 'factotum.har'), cwd: folder });
  const root = join(folder, 'package');
  return Object.fromEntries(filesIn(root).map((path) => [relative(root, path), readFileSync(path, 'utf8')]));
}

/** In these projects each module is a folder at the root, under its alias. */
function optionsFor(root) {
  return {
    target: arkTs.ScriptTarget.ES2021,
    module: arkTs.ModuleKind.ES2020,
    moduleResolution: arkTs.ModuleResolutionKind.NodeJs,
    baseUrl: root,
    paths: { '*': ['*/Index'] },
    lib: ['lib.es2021.d.ts'],
    types: [],
    skipDefaultLibCheck: true,
    experimentalDecorators: true,
    alwaysStrict: true,
    noEmit: true,
    needDoArkTsLinter: true,
    compatibleSdkVersion: 12,
    ets: ETS_OPTIONS,
  };
}

/** Every error and warning of the type checker and the ArkTS linter, over all .ets files of a project. */
export function lintArkTs(root) {
  const options = optionsFor(root);
  const sdk = join(createProject({ 'sdk.d.ts': SDK }), 'sdk.d.ts');
  const rootNames = [sdk, ...filesIn(root).filter((path) => path.endsWith('.ets'))];
  const host = arkTs.createIncrementalCompilerHost(options);
  const builder = arkTs.createIncrementalProgramForArkTs({ rootNames, options, host });
  const linted = arkTs.ArkTSLinter_1_1.runArkTSLinter(builder, undefined, undefined, 'ArkTS_1_1');
  const program = builder.getProgram();
  return [...program.getSyntacticDiagnostics(), ...program.getSemanticDiagnostics(), ...linted].map(
    ({ file, start, messageText }) =>
      `${relative(root, file.fileName)}:${file.getLineAndCharacterOfPosition(start).line + 1} ${arkTs.flattenDiagnosticMessageText(messageText, ' ')}`,
  );
}

const transpiled = new Map();

/** Each project has its own copy of the runtime, which is most of the text and needs transpiling only once. */
function transpile(text) {
  const compilerOptions = { target: 'es2021', module: 'commonjs', experimentalDecorators: true };
  if (!transpiled.has(text))
    transpiled.set(text, arkTs.transpileModule(text, { compilerOptions }).outputText);
  return transpiled.get(text);
}

/** Transpiles and runs a project's modules among ArkTS's globals alone. Gives a `require`, and what is logged. */
export function startArkTs(root) {
  const log = [];
  const print = (...parts) => void log.push(parts.join(' '));
  const context = createContext({
    setTimeout,
    clearTimeout,
    console: { info: print, warn: print, error: print },
  });
  const files = new Set(filesIn(root));
  const modules = new Map();
  const load = (specifier, folder = root) => {
    const stem = specifier.startsWith('.') ? join(folder, specifier) : join(root, specifier, 'Index');
    const path = [stem, `${stem}.ets`, `${stem}.js`].find((candidate) => files.has(candidate));
    if (!modules.has(path)) {
      modules.set(path, {});
      const code = transpile(readFileSync(path, 'utf8'));
      const initialize = runInContext(`(function (exports, require) {${code}\n})`, context, path);
      initialize(modules.get(path), (next) => load(next, dirname(path)));
    }
    return modules.get(path);
  };
  return { load, log };
}
