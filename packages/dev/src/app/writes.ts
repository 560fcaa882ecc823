// What tasks write into results, modules and packages. In a new process it would be gone once they have closed.
import { isBuiltin } from 'node:module';
import { relative } from 'node:path';
import { types } from 'node:util';
import { reach } from '@factotum/runtime/reach';
import type { EvaluatedModuleNode } from 'vite/module-runner';
import { Blame } from './blame.js';
import type { Handles, Run } from './handles.js';
import { codeOf, readExport, UNNAMED, type Contents } from './state/contents.js';
import { CALLED } from './state/data.js';
import { noteBuiltins, STOCK_GLOBALS } from './state/globals.js';
import { Ledger, type Holder } from './state/ledger.js';
import { isOwnFunction } from './state/makers.js';
import { settingsOfLibraries } from './state/libraries.js';
import { appWords, noteWords } from './state/vocabulary.js';

/** A holder that is not as it would be without the tasks that have closed. */
export interface Changed extends Holder {
  reason: string;
}

export class Writes {
  private readonly ofModules = new Map<object, { ledger: Ledger; module: EvaluatedModuleNode }>();
  private readonly ofFiles = new Map<string, Ledger>();
  private readonly ofPackages = new WeakMap<object, Ledger>();
  private readonly ofResults = new Map<Run, Ledger>();
  /** The runs that have begun and not closed, with the ledgers that each uses directly. */
  private readonly runs = new Map<Run, Set<Ledger>>();
  private readonly blame: Blame;
  private readonly everywhere: Ledger[];

  constructor(handles: Handles) {
    this.blame = new Blame(handles);
    this.everywhere = [
      opened({ kind: 'process', name: 'process.env' }, () => [UNNAMED, process.env]),
      opened({ kind: 'package', name: "the process's listeners" }, ownListeners),
      opened({ kind: 'process', name: 'a global' }, () => this.ownGlobals()),
      opened({ kind: 'package', name: "zod's settings" }, () => [...settingsOfLibraries].flatMap(unnamed)),
    ];
  }

  /** As a module begins to load. */
  addModule(module: EvaluatedModuleNode, exports: object, code: string): void {
    const ledger = new Ledger({ kind: 'module', name: module.file });
    this.ofModules.set(exports, { ledger, module });
    this.ofFiles.set(module.file, ledger);
    noteWords(code);
  }

  /** Once it has loaded. */
  openModule(exports: object, variables: () => object): void {
    noteBuiltins();
    this.ofModules
      .get(exports)
      ?.ledger.open(() => [
        ...Object.entries<unknown>({ ...variables() }).flat(),
        'default',
        readExport(exports, 'default'),
      ]);
  }

  /** Notes that a module has imported these names, or else all, from another or from a package. */
  addImport(importer: object, specifier: string, exports: object, names?: string[]): void {
    const uses = this.ofModules.get(importer)?.ledger.uses;
    const module = this.ofModules.get(exports);
    if (module) uses?.add(module.ledger);
    if (module || !uses || isBuiltin(specifier)) return;
    noteBuiltins();
    for (const name of names ?? Object.keys(exports)) {
      const value = readExport(exports, name) as object;
      if (Object(value) !== value || types.isProxy(value)) continue;
      // A plugin adds methods.
      const read = (): Contents => [
        CALLED,
        value,
        'prototype',
        Object.getOwnPropertyDescriptor(value, 'prototype')?.value,
      ];
      if (!this.ofPackages.has(value))
        this.ofPackages.set(value, opened({ kind: 'package', name: specifier }, read));
      uses.add(this.ofPackages.get(value)!);
    }
  }

  /** Every task can reach it. */
  addInput(read: () => unknown): void {
    this.everywhere.push(opened({ kind: 'process', name: "the launcher's input" }, () => unnamed(read())));
  }

  addResult(run: Run, result: unknown): void {
    this.ofResults.get(run)?.release();
    const ledger = opened({ kind: 'task', name: run.task }, () => [CALLED, result]);
    for (const used of this.runs.get(run) ?? []) ledger.uses.add(used);
    this.ofResults.set(run, ledger);
  }

  /** Notes where a run's code is, and whose results it has. */
  connect(run: Run, file: string | undefined, used: Run[]): void {
    const direct = this.runs.get(run) ?? new Set(this.everywhere);
    for (const ledger of [this.ofFiles.get(file!), ...used.map((other) => this.ofResults.get(other))])
      if (ledger) direct.add(ledger);
    this.runs.set(run, direct);
  }

  /** A run begins to start or to close. The function is to be called when it has. */
  begin(run: Run): () => void {
    this.blame.begin(run, this.reachedBy([run]));
    return () => this.blame.end(run, this.reachedBy([run]));
  }

  /** Gives the holders that stay, and that these runs have left changed. */
  close(closed: Set<Run>): Changed[] {
    const ledgers = this.reachedBy([...closed]);
    for (const run of closed) this.ofResults.get(run)?.release();
    this.releaseReplaced();
    const changed = ledgers.flatMap((ledger) => {
      if (ledger.isReleased) return [];
      const { kind, name } = ledger.holder;
      const what = kind === 'task' ? `the result of ${name}` : kind === 'module' ? relative('.', name) : name;
      this.blame.check(ledger);
      const writer = ledger.settle(closed);
      if (ledger.unknown) return { kind, name, reason: `${what} ${ledger.unknown}` };
      return writer ? { kind, name, reason: `${what} had changed since ${writer.task} began` } : [];
    });
    for (const run of closed) {
      this.runs.delete(run);
      this.ofResults.delete(run);
      this.blame.forget(run);
    }
    return changed;
  }

  /** Once the entry has run. What it has written since the tasks came up, it would write in a new process too. */
  excuseEntry(): void {
    const modules = Array.from(this.ofModules.values(), ({ ledger }) => ledger);
    this.blame.excuse([...this.everywhere, ...modules, ...this.ofResults.values()]);
  }

  /** Before each edit. */
  renewAllowance(): void {
    this.blame.renewAllowance();
  }

  /** Lets go of the modules' copies that are no longer in use. */
  releaseReplaced(): void {
    for (const [exports, { ledger, module }] of this.ofModules) {
      if (module.exports === exports) this.ofFiles.set(module.file, ledger);
      else if (this.ofModules.delete(exports)) ledger.release();
    }
  }

  private reachedBy(runs: Run[]): Ledger[] {
    const direct = runs.flatMap((run) => [...(this.runs.get(run) ?? [])]);
    return [...reach(direct, ({ uses, shares }) => [...uses, ...shares])];
  }

  /** A global whose name the app's code does not have is a library's. */
  private ownGlobals(): Contents {
    return Object.getOwnPropertyNames(globalThis)
      .filter((name) => appWords.has(name) && !STOCK_GLOBALS.has(name))
      .flatMap((name): Contents => [name, Object.getOwnPropertyDescriptor(globalThis, name)?.value]);
  }
}

const unnamed = (value: unknown): Contents => [UNNAMED, value];

function opened(holder: Holder, read: () => Contents): Ledger {
  const ledger = new Ledger(holder);
  ledger.open(read);
  return ledger;
}

/** By their text, so that the entry's variables are not read through them. */
const ownListeners = (): Contents =>
  process.eventNames().flatMap((event) =>
    process
      .listeners(event as 'exit')
      .filter(isOwnFunction)
      .flatMap((listener) => [event, codeOf(listener)]),
  );
