import { join } from 'node:path';
import { loadTypeScript } from '@factotum/compiler';

/** TypeScript's own libraries and Node's types: most of a small project's text, and none of it under test. */
const isStock = (path) => /\/node_modules\/(typescript\/lib|@types\/node|undici-types)\//.test(path);
const parsed = new Map();

/**
 * Checks and builds a project as `tsc` would, and throws its errors. It does so in this process, where the stock
 * declarations are parsed once and never checked. `overrides` are compiler options, such as `{ noCheck: true }`.
 */
export async function tsc(cwd, overrides = {}) {
  const ts = await loadTypeScript();
  const refuse = (diagnostics) => {
    const place = { getCurrentDirectory: () => cwd, getCanonicalFileName: String, getNewLine: () => '\n' };
    throw new Error(ts.formatDiagnostics(diagnostics, place));
  };
  const config = ts.getParsedCommandLineOfConfigFile(join(cwd, 'tsconfig.json'), overrides, {
    ...ts.sys,
    getCurrentDirectory: () => cwd,
    onUnRecoverableConfigFileDiagnostic: (diagnostic) => refuse([diagnostic]),
  });
  const host = ts.createCompilerHost(config.options);
  const program = ts.createProgram({
    rootNames: config.fileNames,
    options: config.options,
    projectReferences: config.projectReferences,
    configFileParsingDiagnostics: ts.getConfigFileParsingDiagnostics(config),
    host: {
      ...host,
      getCurrentDirectory: () => cwd,
      getSourceFile(path, how) {
        if (!isStock(path)) return host.getSourceFile(path, how);
        const key = JSON.stringify([path, how]);
        if (!parsed.has(key)) parsed.set(key, host.getSourceFile(path, how));
        return parsed.get(key);
      },
    },
  });
  const own = program.getSourceFiles().filter(({ fileName }) => !isStock(fileName));
  const diagnostics = [
    ...own.flatMap((file) => ts.getPreEmitDiagnostics(program, file)),
    // Asked to emit the whole program, TypeScript would first check the whole program.
    ...own.flatMap((file) => program.emit(file).diagnostics),
  ];
  if (diagnostics.length > 0) refuse(ts.sortAndDeduplicateDiagnostics(diagnostics));
}
