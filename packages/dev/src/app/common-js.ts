import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const { cache, extensions } = createRequire(import.meta.url);

/** Tells of each of the project's files that Node's `require` loads, which the runner never sees. */
export function followRequire(onLoad: (file: string) => void): void {
  for (const extension of ['.js', '.json'] as const) {
    const load = extensions[extension];
    extensions[extension] = (module, file) => {
      if (!/[\\/]node_modules[\\/]/.test(file)) onLoad(file.replaceAll('\\', '/'));
      return load(module, file) as unknown;
    };
  }
  // Node would not find it, or would make a second copy beside the runner's.
  extensions['.ts'] = (_module, file) => {
    throw cannotRequire(file);
  };
}

const cannotRequire = (file: string): Error =>
  new Error(`factotum-gen dev cannot require() ${file}, which is TypeScript. Use import, or await import().`);

/** A module's `require`, which tells of all that it gives. */
export function requireFrom(path: string, onGiven: (exports: unknown, specifier: string) => void): object {
  const require = createRequire(path);
  return Object.assign((specifier: string) => {
    const source = resolve(dirname(path), specifier.replace(/\.(c?)js$/, '.$1ts'));
    if (/^\..*\.c?[jt]s$/.test(specifier) && existsSync(source)) throw cannotRequire(source);
    const exports: unknown = require(specifier);
    onGiven(exports, specifier);
    return exports;
  }, require);
}

/** Imports as tsc's CommonJS output does: every property is a named export, and `__esModule` says which is the default. */
export async function importAsRequired(url: string): Promise<unknown> {
  const namespace: unknown = await import(url);
  const required = url.startsWith('file:') ? cache[fileURLToPath(url)] : undefined;
  if (!required) return namespace;
  const exports = Object(required.exports) as Record<PropertyKey, unknown>;
  if (exports.__esModule) return exports;
  return new Proxy(exports, {
    get: (_, name) => (name === 'default' ? (required.exports as unknown) : exports[name]),
    has: (_, name) => name === 'default' || name in exports,
  });
}
