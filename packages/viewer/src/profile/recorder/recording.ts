import { existsSync, openSync, statSync, writeFileSync, writeSync } from 'node:fs';
import Module from 'node:module';
import { join } from 'node:path';
import type { FactotumLauncher, LaunchEvent, LaunchPlan } from '@factotum/runtime';
import { describeError } from '@factotum/runtime/describe-error';
import { countTurns, type Moment } from '@factotum/runtime/trace/moments';
import {
  FOLDER_VARIABLE,
  JOURNAL_SUFFIX,
  LAUNCHED_AGAIN_FILE,
  READER_VARIABLE,
  SETTLED_FILE,
  STOP_FILE,
  WENT_ON_FILE,
  type Closing,
  type JournalLine,
} from '../journal.js';
import { hasActive, isAlive, lineageOfThisProcess } from '../processes.js';
import { chainUpTo } from './ancestors.js';
import { followCallbacks } from './callbacks.js';
import { now, offTheClock } from './clock.js';
import { EarlyWork, type Child } from './early-work.js';
import { listScripts, locateTasks, startSampling, stopSampling } from './inspector.js';
import { Ledger, type Holder } from './ledger.js';
import { endInSuccess, leave } from './leaving.js';
import { ModuleWatcher } from './modules.js';
import type { ReadinessWatcher } from './readiness.js';
import { Settling } from './settling.js';
import { SharedPromises } from './shared-promises.js';
import { TimerSites } from './timer-sites.js';

interface Observer {
  onEvent(event: LaunchEvent): void;
  onState(state: string): void;
  around(name: string, run: () => unknown): unknown;
}

const CHECK_EVERY_MS = 100;
/** A file of the app that is larger than this is likely to have libraries bundled in it. */
const BUNDLE_BYTES = 100_000;
/** So that a graph of thousands of tasks is not written out task by task. */
const MAX_URGENT_WRITES = 1000;
const FILE_WATCHER = /^(FSEventWrap|StatWatcher)$/;

/** The recording of one process. It is written as it goes, so that a process that hangs or is killed leaves one. */
export class Recording {
  private readonly ledger = new Ledger((holder) => this.announce(holder));
  private readonly turn = countTurns();
  private readonly timerSites = new TimerSites();
  private readonly promises = new SharedPromises(this.ledger);
  private readonly settling = new Settling();
  private readonly modules: ModuleWatcher;
  private readonly journal: number;
  private moments: Moment[] = [];
  private readonly reader = Number(process.env[READER_VARIABLE]);
  /** Another process had settled when this one began, and this is not merely its next worker. */
  private readonly isLater: boolean;
  private watchesFiles = false;
  private waits?: ReadinessWatcher;
  private readonly children: Child[] = [];
  private readonly earlyWork = new EarlyWork((child) => this.noteChild(child));
  private hadEarlyWork = false;
  /** The holder that the journal's last line names, and its package's folder. */
  private written?: Holder & { folder?: string };
  private urgentWrites = 0;
  private readonly launchers: FactotumLauncher[] = [];
  private closed = false;
  private leaving = false;

  constructor(
    private readonly folder: string,
    private readonly nodeParent?: number,
  ) {
    this.isLater = this.hasFile(SETTLED_FILE) && !lineageOfThisProcess(nodeParent).isSupervisedByNode;
    if (this.isLater) this.leaveFile(WENT_ON_FILE);
    this.journal = openSync(join(folder, `${Date.now()}-${process.pid}${JOURNAL_SUFFIX}`), 'a');
    this.modules = new ModuleWatcher(this.ledger, {
      loading: (file, bytes) => {
        if (file.includes('node_modules') || !/\.[cm]?js$/.test(file)) return;
        if ((bytes ?? offTheClock(() => sizeOf(file))) > BUNDLE_BYTES) startSampling();
      },
      running: () => this.earlyWork.watch(),
      blind: () => {
        this.earlyWork.watch();
        startSampling();
      },
    });
    setInterval(() => this.check(), CHECK_EVERY_MS).unref();
    process.once('exit', () => this.close());
  }

  /** Of a process's launchers, the first to launch is recorded. */
  observe(launcher: FactotumLauncher): Observer {
    this.launchers.push(launcher);
    return {
      onEvent: (event) => {
        if (event.plan && !this.settling.launch) offTheClock(() => this.begin(launcher, event.plan!));
        if (this.settling.launch?.launcher === launcher) this.note(event);
      },
      onState: (state) => this.settling.noteState(launcher, state, this.ledger.holder?.task !== undefined),
      around: (task, run) =>
        this.settling.launch?.launcher === launcher ? this.ledger.during({ task }, run) : run(),
    };
  }

  private begin(launcher: FactotumLauncher, plan: LaunchPlan): void {
    this.settling.launch = { launcher, plan };
    if (this.isLater) this.leaveFile(LAUNCHED_AGAIN_FILE);
    // The processes that tasks start are no part of this launch.
    delete process.env[FOLDER_VARIABLE];
    this.hadEarlyWork = this.earlyWork.conclude();
    this.waits = followCallbacks(this.ledger, this.timerSites, this.promises, (task, isPromise) =>
      this.modules.fileFor(task, isPromise),
    );
    // A task may write to a socket that is older than the launch.
    if (this.hadEarlyWork) this.waits.watchWrites();
  }

  /** A process that launches nothing, such as npm, may run the command's steps. */
  private noteChild(child: Child): void {
    this.children.push(child);
    if (this.hasFile(SETTLED_FILE)) this.leaveFile(WENT_ON_FILE);
  }

  private note({ type, name, attempt, reason, other, plan, error }: LaunchEvent): void {
    const event = {
      type,
      name,
      attempt,
      reason,
      other,
      error: error === undefined ? undefined : describeError(error),
      plan: plan && {
        names: plan.names,
        requires: plan.requires,
        follows: plan.follows,
        tasks: plan.tasks.map(({ phase, gates, critical }) => ({ phase, gates, critical })),
      },
    };
    const moment = { event, time: now(), turn: this.turn() };
    this.moments.push(moment);
    this.settling.noteMoment(moment);
  }

  private check(): void {
    // This callback is not one of the app's.
    if (this.ledger.seesCallbacks) this.ledger.holder = undefined;
    const mustStop = this.hasFile(STOP_FILE);
    // A process that has left the command's group, or whose reader was killed, has nobody else to end it.
    if (!isAlive(this.reader) || (mustStop && this.settling.launch)) return this.end();
    // One such as npm is left to end with the app.
    if (mustStop) return this.close();
    this.watchesFiles = !this.settling.launch && offTheClock(() => hasActive(FILE_WATCHER));
    const settled = this.settling.check();
    this.write(false);
    this.settling.explainAnyWait();
    if (!settled) return;
    endInSuccess();
    // Failures of the shutdown are in its events.
    settled.shutdown().then(this.end, this.end);
  }

  private readonly end = (): void => {
    if (this.leaving) return;
    this.leaving = true;
    this.close();
    if (this.settling.betweenCalls) endInSuccess();
    leave(this.launchers, this.folder);
  };

  /** Any holder may hang. A write for each change of task or package is enough to name the one that did. */
  private announce({ task, file }: Holder): void {
    const { written } = this;
    if (this.urgentWrites >= MAX_URGENT_WRITES) return;
    const isSameOrigin = written?.folder
      ? (file?.startsWith(written.folder) ?? true)
      : file === written?.file;
    if (written && task === written.task && isSameOrigin) return;
    this.write(++this.urgentWrites < MAX_URGENT_WRITES);
    this.written = { task, file, folder: file && /^.*node_modules[\\/][^\\/]+/.exec(file)?.[0] };
  }

  private write(withOpenSlice: boolean, closing?: () => Closing): void {
    if (this.closed) return;
    offTheClock(() => {
      const { slices, names, syncWaits, open } = this.ledger.take();
      const line: JournalLine = {
        now: now(),
        date: Date.now(),
        moments: this.moments,
        slices,
        names,
        syncWaits,
        lateAwaits: this.promises.take(),
        launchAllAt: this.settling.launchAllAt,
        betweenCalls: this.settling.betweenCalls && this.settling.isIdle,
        pid: process.pid,
        children: this.children.flatMap(({ pid }) => pid ?? []),
        watchesFiles: this.watchesFiles,
        outlasted: this.settling.outlasted,
        settled: this.settling.settled,
        cutShort: this.isCutShort,
        open: withOpenSlice ? open : undefined,
        closing: closing?.(),
      };
      this.moments = [];
      this.written = undefined;
      writeSync(this.journal, `${JSON.stringify(line)}\n`);
    });
  }

  private close(): void {
    if (this.closed) return;
    const cache = (Module as unknown as { _cache: Record<string, Module> })._cache;
    const required = Object.entries(cache).map(([file, { children = [] }]): [string, string[]] => [
      file,
      children.map(({ filename }) => filename),
    ]);
    this.write(true, () => {
      const samples = stopSampling();
      const { stacks } = this.timerSites;
      const { scripts, texts } = this.settling.launch
        ? listScripts(stacks.flat())
        : { scripts: new Map<string, string>(), texts: {} };
      return {
        entry: process.argv[1],
        lineage: {
          ...lineageOfThisProcess(this.nodeParent),
          chain: this.isCutShort ? chainUpTo(this.reader, this.nodeParent) : undefined,
        },
        unanswered: [
          ...(this.hadEarlyWork ? [{ start: 0 }] : []),
          ...(this.waits?.unanswered.values() ?? []),
        ],
        samples,
        required: Object.fromEntries(required),
        scripts: [...scripts.values()].filter((url) => url.startsWith('file:')),
        tasks: this.settling.launch ? locateTasks(this.settling.launch.plan, scripts) : [],
        timers: { stacks, texts },
      };
    });
    this.closed = true;
    if (this.settling.settled || (this.leaving && this.settling.betweenCalls)) this.leaveFile(SETTLED_FILE);
  }

  private get isCutShort(): boolean {
    return this.settling.settled || this.leaving;
  }

  private hasFile(name: string): boolean {
    return existsSync(join(this.folder, name));
  }

  private leaveFile(name: string): void {
    if (existsSync(this.folder)) writeFileSync(join(this.folder, name), '');
  }
}

function sizeOf(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.size ?? 0;
}
