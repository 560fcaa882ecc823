import { relative, resolve } from 'node:path';
import {
  Generator,
  loadTypeScript,
  type Diagnostic,
  type GenerateOptions,
  type GenerateResult,
  type Inputs,
  type Place,
} from '@factotum/compiler';
import type { Location, PartialMessage, PluginBuild } from 'esbuild';
import { checkBundle, esbuildBundle, listedEntries } from '../bundle/index.js';
import { erasuresByFile, type Erasure } from '../decorators/erase.js';
import { loadErased } from '../decorators/load-erased.js';
import { inProject } from '../options.js';
import { outputSpecifier } from '../output-specifier.js';
import { addPreloads, keepLineFree } from '../preload/for-esbuild.js';

export async function setUpEsbuild(build: PluginBuild, options: GenerateOptions): Promise<void> {
  const { initialOptions } = build;
  // The default target, `esnext`, counts on decorators, which no engine runs yet.
  initialOptions.supported = { decorators: false, ...initialOptions.supported };
  const workingFolder = initialOptions.absWorkingDir ?? process.cwd();
  const generator = new Generator(inProject(options, workingFolder));
  let unwatchedInputs: Inputs | undefined;
  let result: GenerateResult;
  let isListed: (module: string) => boolean;
  let erasures = new Map<string, Erasure[]>();
  // The options and the filters are fixed before the first build, and depend on the graphs.
  const preloads = keepLineFree(initialOptions, await generator.run());

  build.onStart(async () => {
    result = await generator.run();
    unwatchedInputs = generator.inputs();
    erasures = erasuresByFile(result);
    isListed = await listedEntries(build, workingFolder);
    return { errors: await toMessages(result.diagnostics, result.root, workingFolder) };
  });

  initialOptions.metafile = true;
  build.onEnd(async ({ metafile, outputFiles }) => {
    if (!metafile) return undefined;
    const bundle = esbuildBundle(metafile, workingFolder, isListed, initialOptions.splitting);
    const { diagnostics, warnings } = await checkBundle(bundle, result);
    if (preloads) await addPreloads(bundle, result, initialOptions, workingFolder, outputFiles);
    return {
      errors: await toMessages(diagnostics, result.root, workingFolder),
      warnings: await toMessages(warnings, result.root, workingFolder),
    };
  });

  // Only this hook can name what to watch and leave the work to esbuild: `onResolve` would draw a warning.
  build.onLoad({ filter: /^/ }, () => {
    if (!unwatchedInputs) return undefined;
    const { folders, files, absent, outputs } = unwatchedInputs;
    unwatchedInputs = undefined;
    return { watchDirs: [...folders], watchFiles: [...files, ...absent, ...outputs] };
  });

  // The first plugin that loads a file is the only one to see it, and a later one may be needed to compile it.
  if (initialOptions.plugins?.at(-1)?.name === 'factotum') {
    build.onLoad({ filter: /\.[cm]?[jt]sx?$/, namespace: 'file' }, async ({ path, with: attributes }) => {
      const inFile = erasures.get(path);
      if (!inFile || attributes.type) return undefined;
      const erased = await loadErased(path, inFile);
      const map = initialOptions.sourcemap ? inlineMap(erased.map()) : '';
      return { contents: erased.code + map, loader: 'default' };
    });
  }

  // Each import that passes a filter costs a call from esbuild's process, so this one has the outputs' names.
  // A build with errors fails anyway, and a missing or old output would bury the cause under errors of its own.
  build.onResolve({ filter: outputSpecifier(generator.inputs().outputs) }, ({ kind }) =>
    !result.ok && kind !== 'entry-point' ? { external: true } : undefined,
  );
}

function inlineMap(map: string): string {
  return `\n//# sourceMappingURL=data:application/json;base64,${Buffer.from(map).toString('base64')}`;
}

async function toMessages(
  diagnostics: Diagnostic[],
  root: string,
  workingFolder: string,
): Promise<PartialMessage[]> {
  if (diagnostics.length === 0) return [];
  const ts = await loadTypeScript();
  const linesByFile = new Map<string, string[]>();
  const toLocation = ({ file, line, column, length = 1 }: Place): Partial<Location> => {
    const path = resolve(root, file);
    if (!linesByFile.has(path))
      linesByFile.set(path, (ts.sys.readFile(path) ?? '').split(/\r\n|[\n\r\u2028\u2029]/));
    const lineText = linesByFile.get(path)![line - 1] ?? '';
    // esbuild counts in bytes.
    return {
      file: relative(workingFolder, path),
      line,
      column: Buffer.byteLength(lineText.slice(0, column - 1)),
      length: Buffer.byteLength(lineText.slice(column - 1, column - 1 + length)),
      lineText,
    };
  };
  return diagnostics.map(({ code, message, places, fix }) => ({
    text: `${code}: ${message}`,
    location: places.length > 0 ? toLocation(places[0]) : undefined,
    notes: [
      ...places.slice(1).map((place) => ({ text: place.label ?? 'See also:', location: toLocation(place) })),
      { text: fix },
    ],
  }));
}
