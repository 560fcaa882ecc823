// A dev server evaluates edited modules again in one process, where the launchers of the old ones are still up.
import type { DevEnvironment, Environment } from 'vite';

export const LAUNCHERS_ID = '\0factotum:launchers';
const REGISTRATION = /\b(launcher|FactotumLauncher\.getInstance\(\))(?=\.register\(graph\b)/g;
const HOSTS_LAUNCHER_WARNING =
  'Factotum: the shared launcher belongs to the program that runs Vite, so it keeps its tasks as they were first loaded. To run an edited task, restart that program, or use createLauncher().';

/** Has the generated module import `launchersModule` before any task, and hand it each launcher. No line moves. */
export function keepingLaunchers(output: string): string {
  const kept = output.replace(REGISTRATION, 'factotumKeep$$($1)');
  return `import { keep as factotumKeep$ } from ${JSON.stringify(LAUNCHERS_ID)};${kept}`;
}

/** Each evaluation closes the launchers that the one before it was handed. */
export function launchersModule({ name, config }: Environment): string {
  return `
const SHARED = Symbol.for('factotum');
const KEY = Symbol.for(${JSON.stringify(`factotum.ssr ${name} ${config.root}`)});
const { kept, joined } = (globalThis[KEY] ??= { kept: new Set(), joined: new WeakSet() });
// A failure has been reported as an event.
await Promise.allSettled([...kept].map((launcher) => launcher.shutdown()));
if (kept.has(globalThis[SHARED])) delete globalThis[SHARED];
kept.clear();
// The program that runs Vite may have tasks of its own.
const hosts = globalThis[SHARED];
const hasOldTasks = joined.has(hosts);
if (hasOldTasks) console.warn(${JSON.stringify(HOSTS_LAUNCHER_WARNING)});
export function keep(launcher) {
  // With its origins, an edited graph would be refused as another project's.
  if (launcher === hosts && hasOldTasks) return { register: (graph, tasks) => hosts.register(graph, tasks) };
  (launcher === hosts ? joined : kept).add(launcher);
  return launcher;
}
`;
}

/** Makes the next request close the launchers, and evaluate again all that may hold one. */
export function invalidateLaunchers({ config, moduleGraph }: DevEnvironment): void {
  if (config.consumer === 'client') return;
  for (const module of moduleGraph.idToModuleMap.values()) {
    if (module.id === LAUNCHERS_ID || module.transformResult?.code.includes('FactotumLauncher.getInstance'))
      moduleGraph.invalidateModule(module);
  }
}
