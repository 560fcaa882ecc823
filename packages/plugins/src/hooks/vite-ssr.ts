// A dev server evaluates edited modules again in one process, where the launchers of the old ones are still up.
import type { DevEnvironment, Environment } from 'vite';

export const LAUNCHERS_ID = '\0factotum:launchers';
const REGISTRATION = /\b(launcher|FactotumLauncher\.getInstance\(\))(?=\.register\(graph\b)/g;

/** Has the generated module import `launchersModule` before any task, and hand it each launcher. No line moves. */
export function keepingLaunchers(output: string): string {
  const kept = output.replace(REGISTRATION, 'factotumKeep$$($1)');
  return `import { keep as factotumKeep$ } from ${JSON.stringify(LAUNCHERS_ID)};${kept}`;
}

/** Each evaluation closes the launchers that the one before it was handed. */
export function launchersModule({ name, config }: Environment): string {
  return `
const SHARED = Symbol.for('factotum');
const kept = (globalThis[Symbol.for(${JSON.stringify(`factotum.ssr ${name} ${config.root}`)})] ??= new Set());
// A failure has been reported as an event.
await Promise.allSettled([...kept].map((launcher) => launcher.shutdown()));
if (kept.has(globalThis[SHARED])) delete globalThis[SHARED];
kept.clear();
// The program that runs Vite may have tasks of its own.
const hosts = globalThis[SHARED];
export function keep(launcher) {
  if (launcher !== hosts) kept.add(launcher);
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
