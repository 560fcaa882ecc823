import type { Handles, Run } from './handles.js';
import type { Ledger } from './state/ledger.js';

/** How many values a start or an edit may read to tell which task wrote what. Past that, every task is a suspect. */
const ALLOWANCE = 200_000;
/** Tasks that start side by side are told apart only in data of this size, and in the first half of the allowance. */
const SMALL = 1000;

/** The time since a ledger was last checked. */
interface Period {
  since: number;
  /** The turn in which it began. */
  turn?: number;
  /** The runs that can reach it, and are starting or closing. */
  busy: Set<Run>;
  /** The only run whose code has run in it, if that is known. */
  sole?: Run;
  /** Whether a check was left out. */
  isBlurred?: boolean;
}

/**
 * Checks ledgers at the moments that show which run has changed them, and charges a change to all that may have.
 * While some runs start or close, those are they, and any whose callbacks have run. At other times they are all.
 */
export class Blame {
  private readonly periods = new WeakMap<Ledger, Period>();
  /** The runs that have begun and not closed, with the time at which each one's code last ran. */
  private readonly lastActive = new Map<Run, number>();
  private readonly busyWith = new Map<Run | undefined, Ledger[]>();
  private running?: Run;
  private clock = 0;
  private allowance = ALLOWANCE;

  constructor(private readonly handles: Handles) {
    handles.onSwitch = (owner) => this.switchTo(typeof owner === 'string' ? undefined : owner);
  }

  /** A run begins to start or to close. */
  begin(run: Run, ledgers: Ledger[]): void {
    for (const ledger of ledgers) {
      this.checkIfAllowed(ledger);
      this.periodOf(ledger).busy.add(run);
    }
    run.isBusy = true;
    this.lastActive.set(run, 0);
    this.busyWith.set(run, ledgers);
  }

  end(run: Run, ledgers: Ledger[]): void {
    run.isBusy = false;
    for (const ledger of new Set([...ledgers, ...(this.busyWith.get(run) ?? [])])) {
      const { busy } = this.periodOf(ledger);
      // It may have come by the ledger on the way.
      busy.add(run);
      this.checkIfAllowed(ledger);
      busy.delete(run);
    }
    this.busyWith.delete(run);
  }

  /** The thread passes to this run's code, or to that of none. */
  private switchTo(run: Run | undefined): void {
    for (const ledger of this.busyWith.get(this.running) ?? [])
      if (this.periodOf(ledger).sole) this.check(ledger);
    for (const one of [this.running, run])
      if (one && this.lastActive.has(one)) this.lastActive.set(one, ++this.clock);
    this.running = run;
    for (const ledger of this.busyWith.get(run) ?? []) {
      const period = this.periodOf(ledger);
      if (period.busy.size < 2 || !isWorthTellingApart(ledger) || this.allowance < ALLOWANCE / 2) continue;
      this.check(ledger);
      this.allowance -= 2 * ledger.size;
      period.sole = run;
    }
  }

  /** Charges what has changed in these only to runs whose code has run meanwhile. */
  excuse(ledgers: Ledger[]): void {
    for (const ledger of ledgers) if (ledger.size <= this.allowance) this.check(ledger, { isExcused: true });
  }

  check(ledger: Ledger, { isExcused = false } = {}): void {
    const period = this.periodOf(ledger);
    if (this.isCurrent(ledger)) return void (period.sole = undefined);
    const { since, busy, sole, isBlurred } = period;
    const isAnyones = isBlurred || (!busy.size && !isExcused);
    const others = (): Run[] =>
      [...this.lastActive].flatMap(([run, at]) =>
        isAnyones || at > since || run === this.running ? run : [],
      );
    ledger.check(() => new Set(sole && !isBlurred ? [sole] : [...busy, ...others()]), {
      wasInUse: !busy.size && !isBlurred,
    });
    Object.assign(period, { since: this.clock, turn: this.handles.turn, sole: undefined, isBlurred: false });
  }

  forget(run: Run): void {
    this.lastActive.delete(run);
    this.busyWith.delete(run);
  }

  renewAllowance(): void {
    this.allowance = ALLOWANCE;
  }

  private checkIfAllowed(ledger: Ledger): void {
    const cost = this.isCurrent(ledger) ? 0 : ledger.size;
    if (cost > this.allowance) this.periodOf(ledger).isBlurred = true;
    else {
      this.allowance -= cost;
      this.check(ledger);
    }
  }

  /** One task ends and the next begins with only the launcher's code in between, and one check serves for both. */
  private isCurrent(ledger: Ledger): boolean {
    return this.periodOf(ledger).turn === this.handles.turn && !this.handles.owner;
  }

  private periodOf(ledger: Ledger): Period {
    if (!this.periods.has(ledger)) this.periods.set(ledger, { since: 0, busy: new Set() });
    return this.periods.get(ledger)!;
  }
}

const isWorthTellingApart = ({ holder, size }: Ledger): boolean =>
  size <= SMALL && (holder.kind === 'task' || holder.kind === 'module');
