import { setTimeout as sleep } from 'node:timers/promises';
import type { Diagnostic } from '@factotum/graph';
import { Generator } from '../generator/index.js';
import { Code, type GenerateResult, type Inputs } from '../model/index.js';
import { UsageError, type GenerateOptions } from '../settings/index.js';
import { InputWatcher, statIfPossible } from './input-watcher.js';
import type { Watcher, WatchListener } from './watcher.js';

/** Lets the several events of one save arrive together. */
const GATHER_MS = 2;
/** How long a file may be gone or empty in the middle of a save. */
const SAVE_MS = 100;
/** Lets a dev server start first. */
const WARM_UP_MS = 250;
/** With more changes than this, as after a checkout, it is quicker to check everything. */
const MAX_LISTED_CHANGES = 200;

/** Turns changes into runs of one generator: one run at a time, each for all that has changed since the last. */
export class WatchLoop implements Watcher {
  result!: GenerateResult;
  private inputs!: Inputs;
  private readonly generator: Generator;
  private readonly inputWatcher = new InputWatcher((paths) => this.onChange(paths));
  private changes: Set<string> | 'everything' = new Set();
  private lastRun: Promise<unknown> = Promise.resolve();
  private nextRun?: Promise<GenerateResult>;
  private generating?: Promise<GenerateResult>;
  private timer?: NodeJS.Timeout;
  private startTimer?: NodeJS.Timeout;
  private isClosed = false;

  constructor(
    options?: GenerateOptions,
    private readonly listener?: WatchListener,
  ) {
    this.generator = new Generator(options);
  }

  get outputs(): ReadonlySet<string> {
    return this.inputs.outputs;
  }

  async start(): Promise<this> {
    this.result = await this.generator.run();
    await this.listener?.(this.result, true);
    this.inputs = this.generator.inputs();
    // Watching thousands of files takes a while to begin, and the caller may want only the first result.
    this.startTimer = setTimeout(() => {
      this.inputWatcher.follow(this.inputs);
      this.startTimer = setTimeout(() => this.warmUp(), WARM_UP_MS);
    });
    return this;
  }

  refresh(changed?: Iterable<string>): Promise<GenerateResult> {
    this.note(changed);
    if (!this.nextRun) {
      this.nextRun = this.lastRun.then(() => this.run());
      this.lastRun = this.nextRun.catch(() => {});
    }
    return this.nextRun;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.timer);
    clearTimeout(this.startTimer);
    this.inputWatcher.close();
    // Not the listener, which may be the caller.
    await this.generating;
  }

  private warmUp(): void {
    // What fails here fails again in the next run, which reports it.
    this.lastRun = this.lastRun.then(() => this.generator.warmUp()).catch(() => {});
  }

  private onChange(paths?: Iterable<string>): void {
    this.note(paths);
    // No caller awaits this run, so a listener that throws is left as an unhandled rejection.
    this.timer ??= setTimeout(() => void this.refresh([]).then(), GATHER_MS);
  }

  private note(paths?: Iterable<string>): void {
    if (this.changes === 'everything') return;
    for (const path of paths ?? []) this.changes.add(path);
    if (!paths || this.changes.size > MAX_LISTED_CHANGES) this.changes = 'everything';
  }

  private async run(): Promise<GenerateResult> {
    if (this.mayBeInMidSave()) await sleep(SAVE_MS);
    const { changes, result: previous } = this;
    this.changes = new Set();
    clearTimeout(this.timer);
    this.timer = this.nextRun = undefined;
    if (this.isClosed) return previous;

    this.generating = this.generator.run(changes === 'everything' ? undefined : changes).catch((error) => ({
      ok: false,
      root: previous.root,
      graphs: [],
      diagnostics: [describeFailure(error)],
      warnings: [],
    }));
    const result = (this.result = await this.generating);
    if (this.isClosed) return result;
    this.inputs = this.generator.inputs();
    try {
      await this.listener?.(result, isNews(result, previous));
    } finally {
      if (!this.isClosed) this.inputWatcher.follow(this.inputs);
    }
    return result;
  }

  /** Editors save by emptying a file, or by moving it away, before they write it. A run then would drop its tasks. */
  private mayBeInMidSave(): boolean {
    if (this.changes === 'everything') return false;
    return [...this.changes].some((path) => this.inputs.files.has(path) && !statIfPossible(path)?.size);
  }
}

function isNews(result: GenerateResult, previous: GenerateResult): boolean {
  return (
    result.graphs.some(({ outputs }) => outputs.some(({ status }) => status === 'written')) ||
    JSON.stringify([result.diagnostics, result.warnings]) !==
      JSON.stringify([previous.diagnostics, previous.warnings])
  );
}

/** What would end a single run must not end the watching. */
function describeFailure(error: unknown): Diagnostic {
  if (error instanceof UsageError) {
    const fix = 'Put the config file back as it was, or start again with other options.';
    return { code: Code.BadConfig, message: error.message, places: [], fix };
  }
  const fix = `The next change tries again. If it fails too, report this:\n${(error as Error).stack}`;
  return { code: Code.FailedRun, message: `generating failed: ${String(error)}`, places: [], fix };
}
