import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join, normalize, relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  foldersUpFrom,
  UsageError,
  watch,
  type GenerateOptions,
  type GenerateResult,
  type Watcher,
} from '@factotum/compiler';
import type { Edit, EditOutcome } from '../protocol.js';
import { AppProcess, type News } from './app-process.js';
import { describeReload } from './describe-reload.js';
import { settingsFiles } from './settings-files.js';
import { untilSignalled } from './signals.js';
import { Sources } from './sources.js';
import { Transformer } from './transformer.js';

/** How long a file may be gone or empty in the middle of a save. */
const SAVE_MS = 100;
/** How long a hot restart may keep the next edit waiting. */
const PATIENCE_MS = 3000;

export interface ServeOptions {
  entry: string;
  /** The app's own arguments. */
  args: string[];
  generate: GenerateOptions;
  say(line: string): void;
  /** Shows a run's errors and warnings. */
  show(result: GenerateResult): Promise<void>;
}

const asViteHasIt = (path: string): string =>
  (existsSync(path) ? realpathSync(path) : path).replaceAll('\\', '/');

/** Runs an app from its sources, and brings each edit into it, until a signal comes. */
export async function serve(options: ServeOptions): Promise<void> {
  if (!existsSync(options.entry))
    throw new UsageError(
      `there is no ${options.entry}. Give the app's entry, as in: factotum-gen dev src/main.ts`,
    );
  await new Session(options).run();
}

class Session {
  // Vite changes the environment, and the app must not see that.
  private readonly env = { ...process.env };
  private readonly entry: string;
  private readonly sources: Sources;
  /** Changed files that the running app has not taken in. */
  private readonly edited = new Set<string>();
  /** The tasks as the running app has them. */
  private tasks: Edit['tasks'] = [];
  private watcher!: Watcher;
  private transformer!: Transformer;
  private app?: AppProcess;
  private queue: Promise<unknown>;
  private ready!: () => void;
  private ending = false;
  /** Why the last edit did not load. */
  private refusal?: string;
  private graphWasSound = false;
  /** Whether the last try met a module that could not be had, which a new file may mend. */
  private lacksModule = false;
  /** Whether the generator is running because we asked it to. */
  private refreshing = false;
  private favoured: string[] = [];
  /** The files that Vite, Node or the app reads only as it starts. */
  private settings = new Set<string>();
  private lastEditAt = 0;

  constructor(private readonly options: ServeOptions) {
    this.entry = asViteHasIt(options.entry);
    this.sources = new Sources(this.entry, () => this.enqueue(() => this.update()));
    this.queue = new Promise<void>((resolve) => (this.ready = resolve));
  }

  async run(): Promise<void> {
    try {
      await this.startTransformer();
      this.watcher = await watch(this.options.generate, async (result, isNews) => {
        if (isNews) await this.options.show(result);
        // A new file may be a task, or the one that a broken import was missing.
        if (!this.refreshing) this.enqueue(() => this.update());
      });
      this.ready();
      process.on('SIGUSR2', () => this.enqueue(() => this.restart('you asked for it')));
      await untilSignalled({
        stop: (signal) => {
          this.ending = true;
          return this.app?.stop(signal);
        },
        kill: () => this.app?.kill(),
      });
      await this.watcher.close();
    } finally {
      this.sources.close();
      await this.transformer?.close();
    }
  }

  private async startTransformer(): Promise<void> {
    const { entry } = this;
    this.settings = new Set((await settingsFiles(entry)).map(asViteHasIt));
    for (const file of this.settings) this.sources.add(file);
    this.transformer = await Transformer.start({
      root: asViteHasIt(process.cwd()),
      isCommonJs: isCommonJs(entry),
      isGenerated: (file) => this.outs().includes(file),
      onLoad: (file) => this.sources.add(file),
    });
  }

  private enqueue(step: () => unknown): void {
    this.queue = this.queue.then(() => (this.ending ? undefined : step()));
  }

  private outs(): string[] {
    return Array.from(this.watcher.outputs, asViteHasIt);
  }

  private async update(): Promise<void> {
    const began = performance.now();
    const changes = await this.takeChanges();
    const { result } = this.watcher;
    for (const file of changes) this.edited.add(file);
    this.transformer.forget(changes);
    if (!this.isWorthTrying(changes, result)) return;
    if (this.lacksModule) this.transformer.forgetAll();
    this.lacksModule = false;
    const setting = [...this.edited].find((file) => this.settings.has(file));
    if (setting) return this.restart(`${relative('.', setting)} has changed`);
    if (!this.app) return this.start();

    const tasks = tasksOf(result);
    // A task that has moved is another class, even if nothing has loaded its new file yet.
    const homes = new Map(this.tasks.map(({ name, file }) => [name, file]));
    for (const { name, file } of tasks) if ((homes.get(name) ?? file) !== file) this.edited.add(file);
    const files = [...this.edited];
    const broken = await this.transformer.check(files.filter((file) => existsSync(file)));
    const outcome = broken
      ? ({ kind: 'refused', error: broken } as const)
      : await this.apply(this.app, { files, tasks });
    if (this.ending) return;
    const isRepeat = outcome.kind === 'refused' && changes.length === 0 && outcome.error === this.refusal;
    this.refusal = outcome.kind === 'refused' ? outcome.error : undefined;
    if (isRepeat) return;
    if (outcome.kind === 'refused')
      return this.options.say(`The edit did not load, so the app runs as it was.\n${outcome.error}`);
    if (outcome.kind !== 'applied') return this.restart(outcome.reason);
    this.edited.clear();
    this.tasks = tasks;
    this.lastEditAt = began;
    this.options.say(describeReload(outcome, performance.now() - began - outcome.checkMs));
  }

  /** An edit may make a task wait for ever, and then the edit that mends it must still get through. */
  private apply(app: AppProcess, edit: Edit): Promise<EditOutcome> {
    let timer: NodeJS.Timeout;
    return new Promise<EditOutcome>((resolve) => {
      void app.apply(edit).then(resolve);
      timer = setInterval(() => {
        if (this.sources.hasChanges())
          resolve({ kind: 'needs a new process', reason: 'the last hot restart has not finished' });
      }, PATIENCE_MS);
    }).finally(() => clearInterval(timer));
  }

  /** Both watchers report the same save, and what has failed once need not fail twice. */
  private isWorthTrying(changes: string[], { ok }: GenerateResult): boolean {
    const isMended = ok && !this.graphWasSound;
    this.graphWasSound = ok;
    const isBehind = !this.app || this.edited.size > 0;
    return ok && (changes.length > 0 || (isBehind && (isMended || this.lacksModule)));
  }

  /** Gives the files that have changed, once the generator has seen them all, so that its graph fits their classes. */
  private async takeChanges(): Promise<string[]> {
    const changes: string[] = [];
    for (let found = this.sources.takeChanges(); found.length > 0; found = this.sources.takeChanges()) {
      changes.push(...found.map(({ file }) => file));
      // Editors save by emptying a file, or by moving it away, before they write it.
      if (found.some(({ isEmpty }) => isEmpty)) await sleep(SAVE_MS);
      this.refreshing = true;
      await this.watcher.refresh(found.map(({ file }) => normalize(file)));
      this.refreshing = false;
    }
    return changes;
  }

  private hear(app: AppProcess, news: News): void {
    if (news.type === 'required') return this.sources.add(news.file);
    if (news.type === 'favoured') return void (this.favoured = news.files);
    // After the step under way, which has yet to report the edit.
    this.enqueue(async () => {
      if (this.app !== app) return;
      if (news.type === 'broken') return this.restart(news.reason);
      const reloaded = { [news.isUp ? 'started' : 'down']: [news.name] };
      this.options.say(describeReload(reloaded, performance.now() - this.lastEditAt));
    });
  }

  private async restart(reason: string): Promise<void> {
    this.options.say(`Restarting the process, because ${reason.replace(/\.$/, '')}.`);
    await this.app?.stop('SIGTERM');
    this.app = undefined;
    // Closing takes a while, and the new process must not begin with what has been edited since.
    const changes = await this.takeChanges();
    this.transformer.forget(changes);
    if ([...this.edited, ...changes].some((file) => this.settings.has(file))) {
      await this.transformer.close();
      await this.startTransformer();
    }
    this.graphWasSound = this.watcher.result.ok;
    if (this.graphWasSound && !this.ending) this.start();
  }

  private start(): void {
    const { entry } = this;
    this.edited.clear();
    this.tasks = tasksOf(this.watcher.result);
    const app: AppProcess = new AppProcess({
      setup: {
        entry,
        generated: this.outs(),
        runner: this.transformer.runner,
        isCommonJs: isCommonJs(entry),
        tasks: this.tasks,
        favoured: this.favoured,
      },
      args: this.options.args,
      env: this.env,
      invoke: async (payload) => {
        const reply = await this.transformer.invoke(payload);
        this.lacksModule ||= 'error' in reply;
        return reply;
      },
      onNews: (news) => this.hear(app, news),
    });
    this.app = app;
    this.transformer.prepare([entry, ...this.outs(), ...this.tasks.map(({ file }) => file)]);
    void app.exited.then((code) =>
      // After the step under way, which may have ended it on purpose.
      this.enqueue(() => {
        if (this.app !== app) return;
        this.app = undefined;
        this.options.say(`The app exited with ${code}. It starts again at the next edit.`);
      }),
    );
  }
}

function tasksOf({ graphs }: GenerateResult): Edit['tasks'] {
  const tasks = graphs.flatMap((graph) => graph.tasks);
  return tasks.flatMap(({ name, file }) => (file ? { name, file: asViteHasIt(file) } : []));
}

function isCommonJs(entry: string): boolean {
  const manifest = Array.from(foldersUpFrom(dirname(entry)), (folder) => join(folder, 'package.json')).find(
    existsSync,
  );
  return !manifest || !/"type"\s*:\s*"module"/.test(readFileSync(manifest, 'utf8'));
}
