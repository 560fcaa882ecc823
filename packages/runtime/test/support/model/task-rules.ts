import { Life, type Account } from './account.js';
import type { Findings } from './findings.js';

/** Is told each step of a task. It checks that the launcher may take that step now, and enters it in the account. */
export class TaskRules {
  private readonly hookCalls = new Map<object, number>();

  constructor(
    private readonly account: Account,
    private readonly findings: Findings,
    private readonly concurrency = Infinity,
  ) {}

  onEvent(event) {
    this.findings.saw(event.type);
    const life = this.account.livesOf(event.name).pop();
    if (life && event.type === 'stopping' && event.attempt === undefined) this.checkClosing(life);
    this.account.noteEvent(event);
  }

  loadBegins(name) {
    const { account, findings } = this;
    const { gate } = account.infos.get(name);
    findings.check(!gate || account.openGates.has(gate), `${name} was loaded behind a closed gate`);
    findings.check(!account.stopped, `${name} began to load after a stop`);
    account.loadsUnderWay++;
  }

  loadEnds() {
    this.account.loadsUnderWay--;
  }

  lifeBegins(name, instance, context) {
    const { account, findings } = this;
    const info = account.infos.get(name);
    this.checkStart(name, info);
    const life = new Life(name, instance, context);
    life.requires = info.dependencies.map(context.get);
    for (const used of life.requires) findings.check(used?.up, `${name} started without a dependency`);
    const found = info.optionalDependencies.map(context.find).filter(Boolean);
    for (const used of found) findings.check(used.up, `${name} found a result that had been closed`);
    for (const used of [...found, ...life.requires]) life.uses.add(used);
    account.lives.push(life);
    return life;
  }

  /** For a task that has begun its own work, and asks for no other. */
  checkSlots() {
    const { account, findings } = this;
    // A task holds no slot while any request of its own is open, even one from an earlier attempt.
    const holdsSlot = ({ name }) => !account.livesOf(name).some(({ asking }) => asking);
    const busy = account.lives.filter((life) => life.working && !life.context.aborted && holdsSlot(life));
    findings.check(busy.length <= this.concurrency, 'too many tasks ran at once');
  }

  workEnds(life) {
    life.working = false;
  }

  aborted(life) {
    this.findings.check(!life.over, `${life.name} was aborted after it had ended`);
  }

  succeeded(life) {
    if (life.over) this.findings.saw('late success');
    life.succeeded = true;
  }

  /** Makes the request, and gives a promise that settles as it does. */
  asks(life, name, request) {
    life.asking++;
    const asked = request().then((used) => {
      const isRight = used.name === name && used.finished;
      this.findings.check(isRight, `${life.name} was given a result that ${name} never had`);
      if (used.up) life.uses.add(used);
    });
    asked.catch(() => {}).then(() => life.asking--);
    return asked;
  }

  defers(life) {
    const cleanup = { runs: 0 };
    life.cleanups.push(cleanup);
    if (life.over && !life.up) this.findings.saw('late cleanup');
    return cleanup;
  }

  /** `meanwhile` may call the launcher, which must not bring the task up under its cleanup. */
  cleanupRuns(life, cleanup, meanwhile) {
    cleanup.runs++;
    const newer = life.cleanups.slice(life.cleanups.indexOf(cleanup) + 1);
    const isInOrder = newer.every(({ runs }) => runs);
    this.findings.check(isInOrder, `${life.name} was cleaned up out of order`);
    meanwhile();
    this.findings.check(!life.up, `${life.name} was cleaned up while it was up`);
  }

  /** Gives the instance's latest life. */
  hookRuns(name, instance) {
    const { account, findings, hookCalls } = this;
    const own = account.lives.filter((life) => life.instance === instance);
    // One call closes all that the instance has opened. A success counts from a moment after `onLaunch` gave it.
    const successes = own.filter(({ succeeded }) => succeeded);
    const calls = hookCalls.get(instance) ?? 0;
    const isDue = successes.some(({ hadHook }) => !hadHook) || successes.length > calls;
    findings.check(isDue, `${name} was shut down twice`);
    hookCalls.set(instance, calls + 1);
    for (const life of successes) life.hadHook = true;
    findings.check(!own.some(({ up, over }) => up || !over), `${name} was shut down under an attempt`);
    const overlaps = [...account.undoings].some(({ isHook, life }) => isHook && life.instance === instance);
    findings.check(!overlaps, `${name}'s hooks overlapped`);
    return own.at(-1);
  }

  /** For a hook or cleanup that takes time. Gives the function that ends it. */
  undoingBegins(life, isHook) {
    const undoing = { life, isHook };
    this.account.undoings.add(undoing);
    return () => this.account.undoings.delete(undoing);
  }

  /** For when the launcher has been shut down. */
  checkAllClosed() {
    for (const { name, succeeded, hadHook, cleanups } of this.account.lives) {
      this.findings.check(succeeded === hadHook, `${name} was not shut down`);
      const ranOnce = cleanups.every(({ runs }) => runs === 1);
      this.findings.check(ranOnce, `a cleanup of ${name} did not run exactly once`);
    }
  }

  private checkStart(name, { retries = 0 }) {
    const { account, findings } = this;
    findings.check(!account.stopped && !account.fatal, `${name} started after a stop`);
    findings.check(!account.livesOf(name).some(isOpen), `${name} ran twice at once`);
    const isUndoing = [...account.undoings].some(({ life }) => life.name === name);
    findings.check(!isUndoing, `${name} started under its own cleanup`);
    findings.check((account.failuresInARow.get(name) ?? 0) <= retries, `${name} made too many attempts`);
  }

  private checkClosing(life) {
    const { account, findings } = this;
    findings.check(life.up, `${life.name} was closed though it was not up`);
    for (const user of account.lives.filter((other) => other.uses.has(life) && other !== life)) {
      // Of two that use each other one must go first, but never one that the other requires.
      if (!user.requires.includes(life) && account.reaches(life, user)) continue;
      findings.check(!isOpen(user), `${life.name} was closed under ${user.name}`);
    }
  }
}

const isOpen = ({ over, up, closing }) => !over || up || closing;
