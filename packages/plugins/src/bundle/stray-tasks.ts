import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { inspect, type Diagnostic, type GenerateResult } from '@factotum/compiler';
import { isOfRuntime } from '../linked-runtime.js';

const OWN_SOURCE = /^(?!.*[\\/]node_modules[\\/]).*\.[cm]?[jt]sx?$/;
/** It only spares files a parse. A task that has neither word is named at launch. */
const MAY_HOLD_TASK = /\bLauncher\b|\blaunchName\b/;

/** Reports the tasks that are bundled, but that no scan found, and so would never run. */
export async function findStrayTasks(
  modules: string[],
  { root, graphs }: GenerateResult,
): Promise<Diagnostic[]> {
  const tasks = graphs.flatMap((graph) => graph.tasks);
  const names = new Set(tasks.map(({ name }) => name));
  const scanned = new Set(
    [...new Set(tasks.flatMap(({ file }) => file ?? []))].map((file) => realpathSync(file)),
  );
  const suspects = modules.filter(
    (module) =>
      isAbsolute(module) &&
      OWN_SOURCE.test(module) &&
      !scanned.has(module) &&
      existsSync(module) &&
      MAY_HOLD_TASK.test(readFileSync(module, 'utf8')) &&
      !isOfRuntime(module),
  );

  const diagnostics: Diagnostic[] = [];
  for (const path of suspects) {
    const found = await inspect({ cwd: dirname(path), include: [path], cache: false });
    const file = relative(root, path).replaceAll(sep, '/');
    for (const { name, location } of found.graphs.flatMap((graph) => graph.tasks)) {
      if (names.has(name) || resolve(found.root, location.file) !== path) continue;
      diagnostics.push({
        code: 'FT171',
        isWarning: true,
        message: `${name} is in the bundle but not in the graph, so it never runs: ${file} is not scanned`,
        places: [{ ...location, file }],
        fix: `Add ${JSON.stringify(file)} to "include", as in { "include": ["src", ${JSON.stringify(file)}] } in factotum.config.json, and keep it out of "exclude".`,
      });
    }
  }
  return diagnostics;
}
