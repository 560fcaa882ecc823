import { existsSync, realpathSync } from 'node:fs';
import { isAbsolute, sep } from 'node:path';
import type { Diagnostic, GeneratedGraph, GenerateResult } from '@factotum/compiler';
import { nameOf, type Bundle } from './bundle.js';

const EXTENSION = /(?:\.d)?\.[cm]?[jt]sx?$/;

/** A module's file. Bundlers add a query for each part of a component, and Rollup also a NUL for a wrapper of CommonJS. */
const fileOf = (module: string): string => module.replace(/^\0|\?.*/gs, '');
const real = (path: string): string => (existsSync(path) ? realpathSync.native(path) : path);

/** Reports where the bundler joins the files otherwise than the generator did, so that options may have been misread. */
export async function checkSources(bundle: Bundle, result: GenerateResult): Promise<Diagnostic[]> {
  const diagnostics: Diagnostic[] = [];
  for (const graph of result.graphs)
    diagnostics.push(
      ...(await swappedFiles(bundle, graph, result.root)),
      ...unsearchedImporters(bundle, graph, result),
    );
  return diagnostics;
}

async function swappedFiles(bundle: Bundle, { tasks }: GeneratedGraph, root: string): Promise<Diagnostic[]> {
  const diagnostics: Diagnostic[] = [];
  const checked = new Set<string>();
  // A bundler need not load a file that only an erased decorator uses.
  const inUse = new Set(bundle.imports.keys());
  for (const { name, location, readThrough = [] } of tasks) {
    for (const { importer, specifier, mayGive } of readThrough) {
      const module = real(importer);
      const key = `${module}\0${specifier}`;
      if (!inUse.has(module) || checked.has(key)) continue;
      checked.add(key);
      const given = await bundle.resolve(specifier, module);
      if (given === undefined) continue;
      inUse.add(given);
      if (mayGive.some((path) => isSameCode(path, fileOf(given)))) continue;
      diagnostics.push({
        code: 'FT172',
        message: `the options of ${name} were read from ${nameOf(mayGive[0], root)}, but the bundler gives ${nameOf(given, root)} for ${JSON.stringify(specifier)} in ${nameOf(importer, root)}`,
        places: [location],
        fix: 'Repeat the bundler\'s choice in the tsconfig, under "paths" or "moduleSuffixes". Or keep the task and its options in files that the bundler does not swap.',
      });
    }
  }
  return diagnostics;
}

/** A file stands also for what is compiled beside it, and a folder for all in it. */
function isSameCode(expected: string, given: string): boolean {
  if (expected === given) return true;
  const [ours, theirs] = [expected, given].map((path) => real(path).replace(EXTENSION, ''));
  return ours === theirs || (!EXTENSION.test(expected) && theirs.startsWith(ours + sep));
}

function unsearchedImporters(
  { imports }: Bundle,
  { clearedImporters = {} }: GeneratedGraph,
  { root, graphs }: GenerateResult,
): Diagnostic[] {
  return Object.entries(clearedImporters).flatMap(([home, importers]) => {
    const shared = real(home);
    const cleared = new Set([home, ...importers, ...graphs.map(({ out }) => out)].map(real));
    const others = [...imports]
      .filter(([, targets]) => targets.some(({ module, named = module }) => named === shared))
      .map(([module]) => fileOf(module))
      // What has no file is the bundler's own glue.
      .filter((file) => isAbsolute(file) && existsSync(file) && !cleared.has(real(file)));
    return [...new Set(others)].map((file) => ({
      code: 'FT172',
      message: `a task's phase or gate comes from an object in ${nameOf(home, root)}, and ${nameOf(file, root)} imports that file out of the generator's sight, so it could change the object`,
      places: [],
      fix: 'Put the object under Object.freeze, or write the option last in the decorator, as a literal. If the import is an alias, you can instead repeat that in the tsconfig\'s "paths".',
    }));
  });
}
