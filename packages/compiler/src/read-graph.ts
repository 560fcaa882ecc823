import { resolve } from 'node:path';
import { placeAt, type Diagnostic } from '@factotum/graph';
import { Code } from './codes.js';
import { unreadable } from './disk/unreadable-file.js';
import { Evaluator } from './evaluate/evaluator.js';
import { Resolver } from './modules/resolver.js';
import { ClassImports } from './packages/class-imports.js';
import { byImport, readLibrary } from './packages/libraries.js';
import { habitOf, importStyle, valueImportsOf } from './packages/specifiers.js';
import { ImportedDecorators } from './read/imported-decorators.js';
import { TaskReader, type FoundTask } from './read/task-reader.js';
import type { FileReading } from './readings.js';
import { RUNTIMES } from './runtimes.js';
import type { GraphSettings } from './settings/settings.js';
import type { Sketch } from './sources/sketch.js';
import type { TaskDeclaration } from './task-declaration.js';
import type { Workspace } from './workspace.js';

/** A graph's settings, and those of its files that may hold tasks. */
export interface GraphInput extends GraphSettings {
  out: string;
  candidates: [path: string, sketch: Sketch][];
}

export interface GraphSources {
  found: FoundTask[];
  /** The tasks of the listed libraries. */
  shipped: TaskDeclaration[];
  classImports: ClassImports;
  /** The specifier by which the generated module imports the runtime. */
  runtime: string;
  /** Whether the package's own code starts its graph. */
  launches: boolean;
  tsconfigPath?: string;
  /** By path. Absent unless each file was read without error, and as it would be if read alone. */
  readings?: Map<string, FileReading>;
  followed: Set<string>;
  diagnostics: Diagnostic[];
}

/** Reads all the tasks of one graph, but for the files whose `known` readings hold. */
export function readGraph(
  input: GraphInput,
  workspace: Workspace,
  known?: Map<string, FileReading>,
): GraphSources {
  const { root, disk, files, tsconfigs, packages, ohpm } = workspace;
  const diagnostics: Diagnostic[] = [];
  const chosen = input.tsconfig && tsconfigs.load(resolve(root, input.tsconfig.value));
  if (input.tsconfig && !chosen?.path) {
    const message = `there is no tsconfig at ${input.tsconfig.value}`;
    const fix = "Give its path from the config file's folder.";
    diagnostics.push({ code: Code.BadConfig, message, places: placeAt(input.tsconfig.location), fix });
  }
  const shipped = input.libraries.flatMap((library) =>
    readLibrary(library, input.out, workspace, diagnostics),
  );

  const home = packages.owning(input.out);
  const runtimes = [
    ...(input.runtime ? [input.runtime] : []),
    ...RUNTIMES,
    ...(home?.isOhpm ? ohpm.runtimeAliases(home) : []),
  ];
  const resolver = new Resolver(workspace, chosen);
  const evaluator = new Evaluator({
    files,
    resolver,
    runtimes,
    libraryTasks: byImport(shipped),
    output: input.out,
  });
  const imported = new ImportedDecorators(evaluator, resolver, workspace, runtimes);
  const reader = new TaskReader(evaluator, files, imported);
  const readFile = (path: string, sketch: Sketch): FileReading => {
    const reading: FileReading = { sketch, tasks: [], launches: false };
    if (Array.isArray(sketch) && !sketch.some((decorator) => imported.mayBeLauncher(decorator, path)))
      return reading;
    const isForOneUse = files.isForOneUse(path);
    const file = files.parse(path);
    const result = reader.read(file);
    reading.tasks = result.tasks;
    for (const diagnostic of result.diagnostics) diagnostics.push(diagnostic);
    if (packages.owning(path) === home) {
      reading.runtime = valueImportsOf(file).find((specifier) => runtimes.includes(specifier));
      reading.habit = habitOf(file, disk);
      reading.launches = /\b(?:LauncherManager|createLauncher)\b/.test(file.text);
    }
    if (isForOneUse) {
      files.drop(path);
      evaluator.forget(file);
    }
    return reading;
  };
  const readings = new Map<string, FileReading>();
  for (const [path, sketch] of input.candidates) {
    try {
      const reading = known?.get(path);
      readings.set(path, reading?.sketch === sketch ? reading : readFile(path, sketch));
    } catch (error) {
      diagnostics.push(unreadable(error, root));
    }
  }
  const allRead = [...readings.values()];
  const found = allRead.flatMap(({ tasks }) => tasks);

  const tsconfig = resolver.tsconfigOf(input.out);
  const isEsModule =
    /\.m[jt]s$/.test(input.out) || (!input.out.endsWith('.cts') && Boolean(home?.isEsModule));
  const style = importStyle(
    tsconfig.options,
    isEsModule,
    allRead.map(({ habit }) => habit),
  );
  if (input.importExtension) style.extension = style.dynamicExtension = input.importExtension;
  const runtime =
    allRead.find((reading) => reading.runtime)?.runtime ??
    input.runtime ??
    runtimes.find((name) => home?.dependencies.includes(name)) ??
    found[0]?.runtime ??
    RUNTIMES[0];
  const classImports = new ClassImports(input.out, style, workspace, evaluator);
  return {
    found,
    shipped,
    classImports,
    runtime,
    launches: allRead.some(({ launches }) => launches),
    tsconfigPath: tsconfig.path,
    readings: diagnostics.length > 0 || evaluator.hasSeenChange ? undefined : readings,
    followed: new Set(evaluator.imports.followed),
    diagnostics,
  };
}
