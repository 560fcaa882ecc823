// Storage and dispatch. Everything above this interface is the same code on one server and in a cluster.
import type { Outcome, Service } from '../model/declaration.js';
import type { Program, Variable } from '../model/program.js';
import type { LogEntry, LogKey, LogPiece } from '../model/logs.js';
import {
  contradicts,
  type Alarm,
  type Message,
  type Run,
  type RunStatus,
  type StepRecord,
  type OutcomeMessage,
  type ProgramReference,
  type Schedule,
} from '../model/records.js';
import type { NodeInfo, Notification, ProgramSummary } from '../model/views.js';
import type { LocalCall, ThreadPool } from '../threads/thread-pool.js';

export interface Page {
  offset: number;
  limit: number;
}

export interface Listing<Item> {
  total: number;
  items: Item[];
}

export interface RunFilter {
  status?: RunStatus;
  programId?: number;
  /** The ids are at least `from`, and less than `before`. */
  from: string;
  before: string;
}

export interface AlarmFilter {
  /** Only those that nobody has acknowledged. */
  unacknowledged?: boolean;
}

export interface StoredRun {
  run: Run;
  inputs: Variable[];
  /** By key. A step that has not started has no record. */
  steps: Map<string, StepRecord>;
}

export interface NewRun {
  run: Run;
  inputs?: Variable[];
  idempotencyKey?: string;
}

export type NewProgram = Omit<ProgramSummary, 'id' | 'version'>;

/** A write has reached the disk when its promise resolves. Listings give the newest first. */
export interface Store {
  programs: ProgramStore;
  runs: RunStore;
  schedules: ScheduleStore;
  alarms: AlarmStore;
  /** Removes some of what was last of use before this time. Tells whether more is left. */
  purge(before: number): Promise<boolean>;
}

export interface ProgramStore {
  putServices(services: Service[]): Promise<void>;
  /** Those of `names` that exist, or all. */
  getServices(names?: string[]): Promise<Service[]>;
  /** Changes with each `putServices`. */
  getServicesVersion(): Promise<string>;
  add(program: Program, summary: NewProgram): Promise<ProgramSummary>;
  /** Also a deleted one, for as long as a run has it. */
  get(id: number): Promise<Program | undefined>;
  find(reference: ProgramReference): Promise<ProgramSummary | undefined>;
  list(name: string | undefined, page: Page): Promise<Listing<ProgramSummary>>;
  delete(program: ProgramSummary): Promise<void>;
}

export interface RunStore {
  /** Gives the run that has the idempotency key: this one, unless another had it first. */
  create(created: NewRun): Promise<Run>;
  findByKey(idempotencyKey: string): Promise<Run | undefined>;
  /** Changes a run that nobody owns, unless its status or generation is no longer that of `from`. */
  swap(from: Run, to: Run, inputs?: Variable[]): Promise<boolean>;
  get(id: string): Promise<Run | undefined>;
  getStep(id: string, key: string): Promise<StepRecord | undefined>;
  /** With `keys`, it has only those of the run's steps. */
  load(id: string, keys?: string[]): Promise<StoredRun | undefined>;
  list(filter: RunFilter, page: Page): Promise<Listing<Run>>;
  count(): Promise<Record<RunStatus, number>>;
  /** Replaces any entry of the same id, and its pieces. This and the next two need no lease. */
  putLog(id: string, entry: LogEntry): Promise<void>;
  /** Adds to an entry without writing it again. Its pieces are numbered from 0. */
  extendLog(id: string, entry: LogKey, number: number, piece: LogPiece): Promise<void>;
  removeLog(id: string, entry: LogKey): Promise<void>;
  /** The oldest first. Those of `NO_STEP` are given only when asked for. */
  listLogs(id: string, step: string | undefined, page: Page): Promise<LogListing>;

  /** Gives how often an attempt has started before, and counts one more start if that is below `limit`. */
  countStart(attempt: AttemptKey, limit: number): Promise<number | 'barred'>;
  uncountStart(attempt: AttemptKey): Promise<void>;
  /** Keeps an attempt from starting, unless it has. Tells whether it is barred. */
  barStart(attempt: AttemptKey): Promise<boolean>;
}

export interface ScheduleStore {
  add(schedule: Schedule): Promise<void>;
  list(page: Page): Promise<Listing<Schedule>>;
  delete(id: string): Promise<boolean>;
  due(now: number, limit: number): Promise<Schedule[]>;
  /** Stores a tick and what it made in one piece, unless the schedule is gone or has had that tick. */
  tick(from: Schedule, to: Schedule, made: { run?: NewRun; alarm?: Alarm }): Promise<boolean>;
}

export interface AlarmStore {
  add(alarm: Alarm): Promise<void>;
  list(filter: AlarmFilter, page: Page): Promise<Listing<Alarm>>;
  /** Alarms whose delivery is pending and due, the longest due first. */
  due(now: number, limit: number): Promise<Alarm[]>;
  update(
    id: string,
    change: Pick<Alarm, 'acknowledged'> | Pick<Alarm, 'delivery'>,
  ): Promise<Alarm | undefined>;
}

/** What an owner stores in one piece. */
export interface Changes {
  run?: Run;
  steps: Map<string, StepRecord>;
  alarms: Alarm[];
  /** Past a run's limit, its oldest entries make way for these. */
  logs: LogEntry[];
  /** The keys of messages that would have changed the owner's mind. If one is stored, the write ends the lease instead. */
  unless: string[];
}

export interface LogListing extends Listing<LogEntry> {
  /** How many entries have gone to keep the log within its limit: those that ended first, and none that has not. */
  dropped: number;
}

export interface AttemptKey {
  runId: string;
  step: string;
  attempt: number;
}

export interface StepCall extends LocalCall, AttemptKey {
  stepId: string;
  generation: number;
  round?: number;
  node?: string;
  /** Its start must be stored before it happens. */
  counted?: boolean;
}

export interface ClaimedRun extends StoredRun {
  /** All that was sent to the run before the claim, some of it perhaps already applied. */
  messages: Message[];
  /** Whether it comes from an owner that stopped, rather than from a request or from parking. */
  inherited: boolean;
}

/** The sole right to advance one run. */
export interface Lease {
  readonly runId: string;
  /** Makes this node the one to which messages are delivered, and reads the run. Gives nothing if it has ended. */
  claim(): Promise<ClaimedRun | undefined>;
  /** Stores changes in order. Gives `false` if the lease is lost, and then stores no later ones. */
  write(changes: Changes): Promise<boolean>;
  /** Has a node run a local function, and send the run messages about it. Gives a function that stops the call. */
  dispatch(call: StepCall): () => void;
  /**
   * Leaves the run with no owner until that time, or until a message comes.
   * Gives `false` if it has stored messages beyond the `seen` ones.
   */
  park(until: number, seen: number): Promise<boolean>;
}

/** The owners of runs on this node. */
export interface Owners {
  /** Advances a run, in place of any owner so far. Gives `false` when the lease ends with the run in need of another. */
  hold(lease: Lease): Promise<boolean>;
  holds(runId: string): boolean;
  /** `stored` is whether the next owner would find it. A run that has no owner here ignores it. */
  deliver(runId: string, message: Message, stored: boolean): void;
  /** Tells a run that its changes wait for room in the store. */
  holdUp(runId: string, cause: string): void;
  /** Forgets a run, or all, without changing anything. */
  revoke(runId?: string): void;
}

export interface StepListener {
  /** News that the step is running. */
  running(message: Message): void;
  /** Nothing is given if the call was barred. */
  ended(message?: OutcomeMessage): void;
}

/** What a driver needs of the server above it. */
export interface Host {
  pool: ThreadPool;
  owners: Owners;
  /** To be refreshed now and then where other nodes can register functions. */
  secrets: { refresh(): Promise<void> };
  /** Runs a step on a thread here. Gives a function that stops it, as the pool does. */
  perform(call: StepCall, listener: StepListener): (onlyIfWaiting?: boolean) => boolean;
  describe(): NodeInfo;
  /** Calls an exposed function of this node. */
  invoke(call: LocalCall): Promise<Invoked>;
  notify(notifications: Notification[]): void;
  /** To be called about once a second, on one node at a time. */
  chores(): Promise<void>;
  log(message: string): void;
}

export type Invoked = Outcome | { late: true };

/** Parked runs get an owner this long before their time, so that its timer is what wakes them. */
export const WAKE_AHEAD_MS = 3000;

/**
 * What became of a message. It is `ended` if the run can no longer use it, `full` if it is a signal past the run's
 * limits, and `outrun` if it is a success, and one under another callback id came first, or a signal whose
 * idempotency key came first with another value.
 */
export type Receipt = 'stored' | 'ended' | 'full' | 'outrun';

/** For a message whose key `first` has. */
export function receiptOf(message: Message, first: Message): Receipt {
  if (message.kind === 'signal' && first.kind === 'signal' && contradicts(message, first.digest))
    return 'outrun';
  const areRivals =
    message.kind === 'callback' && first.kind === 'callback' && message.series !== first.series;
  return areRivals ? 'outrun' : 'stored';
}

export interface Driver {
  store: Store;
  /** Why writes fail at present, if they do. */
  readonly problem: string | undefined;
  /** Starts taking leases, those of runs that were left unfinished among them. */
  start(host: Host): Promise<void>;
  /** Finds an owner for a run that has been stored as queued. */
  submit(run: Run): Promise<void>;
  /** Stores a message for a run, and hands it to the owner, now or whenever there next is one. */
  send(runId: string, message: Message): Promise<Receipt>;
  nodes(): Promise<NodeInfo[]>;
  /** Steps that wait anywhere, by priority from 1. */
  queueDepths(): Promise<number[]>;
  invoke(node: string, call: LocalCall): Promise<Invoked>;
  /** Shows notifications to every node's listeners. They may be lost: nothing depends on them. */
  broadcast(notifications: Notification[]): void;
  /** Takes on no more work. */
  quiesce(): Promise<void>;
  /** Finishes its writes and gives up its leases. */
  close(): Promise<void>;
}
