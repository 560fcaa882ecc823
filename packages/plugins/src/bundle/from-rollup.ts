import { realpathSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import type { GenerateResult } from '@factotum/compiler';
import type { Bundle, Chunk, Import } from './bundle.js';

/** What this needs of a plugin's context, which Rollup and Rolldown both give. */
export interface OutputContext {
  getModuleIds(): Iterable<string>;
  getModuleInfo(
    id: string,
  ): { isEntry: boolean; importedIds: readonly string[]; dynamicallyImportedIds: readonly string[] } | null;
  resolve(specifier: string, importer: string): Promise<{ id: string; external?: boolean | string } | null>;
}

interface OutputChunk {
  type: 'chunk';
  fileName: string;
  facadeModuleId: string | null;
  modules: Record<string, { renderedLength: number }>;
  imports: string[];
}

export type OutputFiles = Record<string, OutputChunk | { type: 'asset' }>;

export async function rollupBundle(
  context: OutputContext,
  files: OutputFiles,
  wrapsModules: boolean,
  { graphs }: GenerateResult,
): Promise<Bundle> {
  const chunks = Object.values(files).flatMap((file) => (file.type === 'chunk' ? [toChunk(file)] : []));
  const bundle: Bundle = {
    entries: [],
    imports: new Map(),
    chunks,
    wrapsModules,
    async resolve(specifier, importer) {
      const resolved = await context.resolve(specifier, importer);
      return resolved && !resolved.external ? toModule(resolved.id) : undefined;
    },
  };
  for (const id of context.getModuleIds()) {
    const { isEntry, importedIds, dynamicallyImportedIds } = context.getModuleInfo(id)!;
    if (isEntry) bundle.entries.push(toModule(id));
    bundle.imports.set(toModule(id), [
      ...importedIds.map((target): Import => ({ module: toModule(target), isStatic: true })),
      ...dynamicallyImportedIds.map((target): Import => ({ module: toModule(target), isStatic: false })),
    ]);
  }
  // Rollup keeps no specifiers.
  for (const { tasks, out, outputs } of graphs) {
    if (outputs.length === 0) continue;
    const path = realpathSync(out);
    for (const { classImport, loading } of tasks) {
      const specifier = classImport?.specifier;
      const resolved = specifier && loading === 'dynamic' && (await context.resolve(specifier, path));
      if (resolved)
        bundle.imports.get(path)?.push({ module: toModule(resolved.id), isStatic: false, specifier });
    }
  }
  return bundle;
}

function toChunk({ fileName, facadeModuleId, modules, imports }: OutputChunk): Chunk {
  const ids = Object.keys(modules);
  return {
    file: fileName,
    loadedFor: [...ids, facadeModuleId ?? []].flat().map(toModule),
    modules: ids.filter((id) => modules[id].renderedLength > 0).map(toModule),
    imports,
  };
}

/** Vite writes forward slashes on every system. */
function toModule(id: string): string {
  return isAbsolute(id) ? resolve(id) : id;
}
