import fs from 'node:fs';
import Module from 'node:module';
import { fileURLToPath } from 'node:url';
import { callSites } from './call-sites.js';
import { offTheClock } from './clock.js';
import type { Holder, Ledger } from './ledger.js';

/** What Node has beyond its typings for version 20. */
interface NodeModules {
  prototype: { load: (this: unknown, file: string) => void };
  registerHooks?: (hooks: { load: LoadHook }) => { deregister(): void };
  getCompileCacheDir?(): string | undefined;
}
type Loaded = { format?: string; source?: string | Buffer };
type LoadHook = (url: string, context: unknown, next: (url: string, context: unknown) => Loaded) => Loaded;

export interface ModuleListener {
  /** A module is about to be compiled. Its size is given if it has been read. */
  loading(file: string, bytes?: number): void;
  /** A module's body is about to run, or will do so unannounced. */
  running(): void;
  /** Modules will run unannounced. */
  blind(): void;
}

const modules = Module as unknown as NodeModules;
/** The global through which an ES module tells when its body begins and ends. */
const MARK = '__factotumModule';

/** Charges the time for which modules are loaded to their files. */
export class ModuleWatcher {
  /** The ES module that was read last. Compiling it and finding its imports take some more promise steps. */
  private linking?: Holder;
  /** The ES modules that will tell of their bodies, each by its index here. */
  private readonly marks: string[] = [];
  private openReads = 0;
  private releaseIsDue = false;

  constructor(
    private readonly ledger: Ledger,
    private readonly listener: ModuleListener,
  ) {
    this.watchCommonJs();
    Object.defineProperty(globalThis, MARK, { value: this.mark.bind(this) });
    // Node 22 has the hooks too, but there they change how an imported CommonJS module is run.
    if (parseInt(process.versions.node) >= 24) this.watchHooks();
    else this.watchReads();
  }

  /** The module that the loader is still working on, as a callback of `task` begins. */
  fileFor(task: string | undefined, isPromise: boolean): string | undefined {
    if (!isPromise) this.linking = undefined;
    return this.linking && this.linking.task === task ? this.linking.file : undefined;
  }

  private holderOf(file: string | undefined): Holder {
    return { task: this.ledger.holder?.task, file };
  }

  private watchCommonJs(): void {
    const { load } = modules.prototype;
    const timed = (file: string, work: () => void): void => {
      this.linking = undefined;
      this.listener.loading(file);
      this.listener.running();
      this.ledger.during(this.holderOf(file), work);
    };
    modules.prototype.load = function (file) {
      timed(file, () => load.call(this, file));
    };
  }

  private watchHooks(): void {
    const load: LoadHook = (url, context, next) => {
      if (!url.startsWith('file:') || url.endsWith('.json')) return next(url, context);
      const file = fileURLToPath(url);
      // A `require` has told of its file already.
      if (file !== this.ledger.holder?.file) this.link(file);
      const loaded = next(url, context);
      const isEsm = loaded.format?.startsWith('module') && loaded.source !== undefined;
      return isEsm ? { ...loaded, source: this.marked(file, loaded.source!) } : loaded;
    };
    const register = modules.registerHooks!;
    let own = register({ load });
    // This hook stays the last to see a module, so that the app's own get its text as it is written.
    modules.registerHooks = (hooks) => {
      const registered = register(hooks);
      own.deregister();
      own = register({ load });
      return registered;
    };
  }

  /** Hooks would run on another thread here, and slow a start by half. The loader reads through `fs.promises`. */
  private watchReads(): void {
    const flags = `${process.execArgv.join(' ')} ${process.env.NODE_OPTIONS}`;
    if (/--(import|(experimental-)?loader)\b/.test(flags)) this.listener.blind();
    const read = fs.promises.readFile as (...args: unknown[]) => Promise<Buffer>;
    const readFile = (...args: unknown[]): Promise<string | Buffer> => {
      const [url] = args;
      const isScript = url instanceof URL && /\.m?[jt]s$/.test(url.pathname);
      if (!isScript) return read(...args);
      const isForLoader = offTheClock(() => isCalledByLoader(readFile));
      if (isForLoader === false) return read(...args);
      // The app may read a script too, and must get it as it is. In doubt, only the reading and compiling are timed here.
      if (!isForLoader) this.listener.blind();
      this.openReads++;
      return read(...args).then(
        (source) => {
          this.openReads--;
          const file = fileURLToPath(url);
          this.link(file, source.length);
          return isForLoader ? this.marked(file, source) : source;
        },
        (error: unknown) => {
          this.openReads--;
          this.releaseSoon();
          throw error;
        },
      );
    };
    Object.assign(fs.promises, { readFile });
  }

  private link(file: string, bytes?: number): void {
    this.listener.loading(file, bytes);
    this.linking = { task: this.ledger.holder?.task, file, compiles: true };
    this.ledger.switchTo(this.linking);
    this.releaseSoon();
  }

  /** A module that throws or awaits does not say so, and must not be charged with what the app does next. */
  private releaseSoon(): void {
    if (this.releaseIsDue || this.openReads > 0 || this.ledger.seesCallbacks) return;
    this.releaseIsDue = true;
    const release = (): void => {
      this.releaseIsDue = false;
      if (this.openReads > 0 || this.ledger.seesCallbacks) return;
      this.ledger.switchTo({ unended: this.linking ? undefined : this.ledger.holder?.file });
    };
    // A tick that a promise step asks for comes after all the other steps.
    queueMicrotask(() => process.nextTick(release));
  }

  /** Node tells nobody when an ES module runs, so the module says it itself. Every line keeps its number. */
  private marked(file: string, source: string | Buffer): string | Buffer {
    // Changed text would miss the compile cache, and so start slower than the app really does.
    if (modules.getCompileCacheDir?.() !== undefined) {
      this.listener.blind();
      return source;
    }
    const text = source.toString();
    const index = this.marks.push(file) - 1;
    const call = (begins: boolean): string => `${MARK}(${index},${begins});`;
    const bodyStart = /^\uFEFF?(#!.*\n)?/s.exec(text.slice(0, text.indexOf('\n') + 1))![0].length;
    // A minified module has all its code on the first line, where a call would shift the columns of stack traces.
    const isMinified = !text.slice(bodyStart, bodyStart + 500).includes('\n') && text.length > 500;
    if (isMinified) this.listener.running();
    const opening = isMinified ? '' : call(true);
    return `${text.slice(0, bodyStart)}${opening}${text.slice(bodyStart)}\n;${call(false)}`;
  }

  private mark(index: number, begins: boolean): void {
    const file = this.marks[index];
    this.listener.running();
    this.linking = undefined;
    // What led up to its end was the module's, even if it did not announce itself or others ran during its `await`.
    if (!begins) this.ledger.holder = this.holderOf(file);
    this.ledger.switchTo(this.holderOf(begins ? file : undefined));
    if (begins) this.releaseSoon();
  }
}

/** Gives nothing if the stack cannot be read. */
function isCalledByLoader(callee: (...args: unknown[]) => unknown): boolean | undefined {
  return callSites(callee, 1)?.some((frame) => frame.getFileName()?.startsWith('node:internal/modules/esm/'));
}
