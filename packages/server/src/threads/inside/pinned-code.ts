import fs from 'node:fs';
import Module, { createRequire, register } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { MessageChannel, type MessagePort } from 'node:worker_threads';
import type { Pin } from '../messages.js';
import { EXPORT_NAMES, IMPORTED_COMMONJS, Pins, readSource, requireKey, takePins } from './pins.js';

/** The parts of `require` that loaders have always replaced. Node 20 has no hooks for it. */
interface CommonJs {
  _resolveFilename: (
    request: string,
    parent?: Module,
    isMain?: boolean,
    options?: { paths?: string[] },
  ) => string;
  prototype: { load: (file: string) => void };
}

/** Makes `import` and `require` give the code that the server's first thread got. */
export class PinnedCode {
  private unshared: Pin[] = [];
  private readonly pins = new Pins((pin) => {
    this.unshared.push(pin);
    this.hooks.postMessage([pin]);
  });
  private readonly hooks: MessagePort;

  constructor(private readonly onNew: (pins: Pin[]) => void) {
    const { port1, port2 } = new MessageChannel();
    this.hooks = port1;
    const hooks = pathToFileURL(createRequire(import.meta.url).resolve('#import-hooks'));
    register(hooks, { data: port2, transferList: [port2] });
    this.pinRequire(Module as unknown as CommonJs);
    this.pinImportsOfRequired(Module as unknown as CommonJs);
  }

  learn(pins: Pin[]): void {
    this.pins.learn(pins);
    this.hooks.postMessage(pins);
  }

  /** Reports what this thread was the first to load. */
  async share(): Promise<void> {
    this.hearHooks();
    for (const [key] of this.unshared) {
      if (!key.startsWith(IMPORTED_COMMONJS)) continue;
      const url = key.slice(IMPORTED_COMMONJS.length);
      const exported = (await import(url).catch(() => undefined)) as object | undefined;
      if (exported) this.pins.add(EXPORT_NAMES + url, JSON.stringify(Object.keys(exported)));
    }
    if (this.unshared.length > 0) this.onNew(this.unshared.splice(0));
  }

  private hearHooks(): void {
    const pins = takePins(this.hooks);
    if (pins.length === 0) return;
    this.pins.learn(pins);
    this.unshared = this.unshared.concat(pins);
  }

  private pinRequire(loader: CommonJs): void {
    const resolve = loader._resolveFilename;
    loader._resolveFilename = (request, parent, isMain, options) => {
      this.hearHooks();
      if (this.pins.get(request) !== undefined) return request;
      const key = requireKey(parent?.filename, request, options?.paths);
      const file = this.pins.get(key) ?? resolve.call(loader, request, parent, isMain, options);
      this.pins.add(key, file);
      return file;
    };

    // Whoever compiles the file, Node or a loader such as tsx, reads it once with this function.
    const { readFileSync } = fs;
    const { load } = loader.prototype;
    const loading = new Map<unknown, string>();
    fs.readFileSync = ((file, options) => {
      const source = loading.get(file);
      if (source === undefined) return readFileSync(file, options);
      loading.delete(file);
      return options ? source : Buffer.from(source);
    }) as typeof readFileSync;
    const { pins } = this;
    loader.prototype.load = function (file) {
      const source = pins.sourceOf(file);
      if (source !== undefined) loading.set(file, source);
      try {
        load.call(this, file);
      } finally {
        loading.delete(file);
      }
    };
  }

  /** When `require` loads an ES module, Node 20 skips the hooks for its imports, and opens each by its URL. */
  private pinImportsOfRequired(loader: CommonJs): void {
    const { pins } = this;
    const { openSync } = fs;
    const { load } = loader.prototype;
    let requiring = 0;
    loader.prototype.load = function (file) {
      requiring++;
      try {
        load.call(this, file);
      } finally {
        requiring--;
      }
    };
    fs.openSync = (path, flags, mode) => {
      if (requiring === 0 || flags !== 'r' || !(path instanceof URL)) return openSync(path, flags, mode);
      const file = fileURLToPath(path);
      const source = file.endsWith('.json') ? pins.get(file) : pins.sourceOf(file);
      if (source === undefined || source === readSource(file)) return openSync(path, flags, mode);
      return openText(source);
    };
  }
}

/** A file descriptor from which this text can be read. */
function openText(text: string): number {
  const file = join(tmpdir(), `factotum-${crypto.randomUUID()}`);
  fs.writeFileSync(file, text, { flag: 'wx', mode: 0o600 });
  const descriptor = fs.openSync(file, 'r');
  fs.unlinkSync(file);
  return descriptor;
}
