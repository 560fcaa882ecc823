import { setTimeout as delay } from 'node:timers/promises';
import { ActionError } from '../actions/action.js';
import type { ControllerCall } from '../actions/controller/controller-action.js';
import { findAction, needsHost, ownAction, type AnyAction } from '../actions/table.js';
import { Code } from '../codes.js';
import { ConnectionError, routeOf } from '../connection/index.js';
import { labelOf, type Host } from '../inventory/inventory.js';
import { keyword, type KeywordName, type ParsedAs } from '../playbook/keywords.js';
import type { Task } from '../playbook/model.js';
import { writtenCall } from '../playbook/written-call.js';
import { Censored, censorOutput } from '../secrets/censored.js';
import { PasswordFinder } from '../secrets/password-finder.js';
import type { Provenance } from '../secrets/provenance.js';
import { refusal } from '../source/sources.js';
import { splitLines } from '../template/python-text.js';
import { FinalValues, type Scope, type VariableSet } from '../template/scope.js';
import { resolve, type Condition, type Templated } from '../template/template.js';
import { dict, TemplateError, toText, unlessBroken, type Dict } from '../template/value.js';
import type { Learned } from '../variables/learned.js';
import { argumentsOf, defaultsOf, environmentOf } from './arguments.js';
import type { Batch } from './batch.js';
import { delegateOf, scopeOfWorker } from './destination.js';
import type { Step } from './observer.js';
import { failure, outcomeOf, skipped, type Outcome } from './result.js';
import { runWithTimeout } from './timeout.js';

/** One task on one host. */
export interface Assignment {
  batch: Batch;
  step: Step;
  host: Host;
}

const DEFAULTS = { retries: 3, delay: 5, poll: 15 };

export const allHold = (conditions: Condition[], scope: Scope): boolean =>
  conditions.every((condition) => condition.holds(scope));

export function resultOfError(error: unknown): Dict {
  if (error instanceof ConnectionError && error.unreachable)
    return dict({ changed: false, msg: error.message, unreachable: true });
  // A RangeError is a value that has outgrown the engine, and `syscall` marks a file that could not be read or written.
  const isExpected = [ConnectionError, ActionError, TemplateError, RangeError].some(
    (Kind) => error instanceof Kind,
  );
  if (isExpected || (error instanceof Error && 'syscall' in error)) return failure((error as Error).message);
  throw error;
}

/** A task for one host and one item: its condition, its tries, and the verdict on each. */
export class Round {
  /** What the round has learned. Its own conditions and later items see it at once. */
  readonly seen: VariableSet = new Map();
  /** The same, for the hosts that keep it if the task succeeds. */
  lessons: ((learned: Learned) => void)[] = [];
  /** Set if it is the delegate that keeps it. */
  learner?: Host;
  topics: string[] = [];
  outcome!: Outcome;
  private readonly task: Task;
  private scope!: Scope;
  private delegate?: Host;
  private isCensored = false;

  constructor(
    private readonly assignment: Assignment,
    /** All rounds of a loop share one. */
    private readonly provenance: Provenance,
    /** The loop's variables, and what earlier items have learned. */
    private readonly above: VariableSet[] = [],
  ) {
    this.task = assignment.step.task;
  }

  /** `loopError` is why the task's list could not be made, which its condition may guard against. */
  async perform(loopError?: Error): Promise<this> {
    const { batch, host } = this.assignment;
    const viewpoint = batch.viewpoint(this.task, host, this.above);
    const { variables } = batch.run.project;
    const delegate = (): Host | undefined => delegateOf(this.task, variables.scope(viewpoint), batch);
    this.scope = variables.scopeOfTask({ ...viewpoint, host }, delegate).tracedBy(this.provenance);
    try {
      const unmet = this.unmetCondition(loopError);
      if (unmet) {
        const source = /^(True|False)$/.test(unmet.source) ? false : unmet.source;
        this.outcome = outcomeOf(skipped('Conditional result was False').set('false_condition', source));
      } else if (loopError) throw loopError;
      else this.outcome = await this.act();
    } catch (error) {
      this.outcome = outcomeOf(
        batch.run.interrupted ? failure('The run was interrupted') : resultOfError(error),
      );
    }
    const { outcome } = this;
    const isSet = (name: KeywordName): boolean => unlessBroken(() => this.keyword(name)) === true;
    if (outcome.status === 'failed') outcome.ignored = isSet('ignore_errors');
    if (outcome.status === 'unreachable') outcome.ignored = isSet('ignore_unreachable');
    if (outcome.status === 'unreachable' && outcome.ignored) batch.run.forgive(host, this.delegate);
    outcome.noLog = this.isCensored || this.hasNoLog;
    outcome.showsCensored = this.task.showsCensored;
    outcome.provenance = this.provenance;
    if (outcome.noLog) censorOutput(outcome.result, this.task.register !== undefined, this.provenance);
    outcome.delegate = this.delegate?.name;
    return this;
  }

  /** If it cannot be told whether to hide the result, it is hidden. */
  private get hasNoLog(): boolean {
    return unlessBroken(() => this.keyword('no_log') ?? false) ?? true;
  }

  private keyword<Name extends KeywordName>(name: Name): ParsedAs<Name> | undefined {
    return keyword(this.task.lineage.keywords, name, this.scope);
  }

  private unmetCondition(loopError?: Error): Condition | undefined {
    try {
      return this.task.lineage.when.find((condition) => !condition.holds(this.scope));
    } catch (error) {
      throw loopError ?? error;
    }
  }

  private async act(): Promise<Outcome> {
    const { batch, step, host } = this.assignment;
    const { invocation, lineage, until } = this.task;
    const name = toText(resolve(invocation.name, this.scope));
    const action = invocation.action ?? findAction(name, lineage.collections, batch.run.project.modules);
    if ('problem' in action)
      throw refusal(Code.UnsupportedKey, action.problem, invocation.location, action.fix);
    // The walk of the play has read these already, and left it to the task to fail if they are broken.
    for (const shared of ['run_once', 'throttle', 'any_errors_fatal'] as const) this.keyword(shared);
    this.delegate = delegateOf(this.task, this.scope, batch);
    if (this.keyword('delegate_facts')) this.learner = this.delegate;
    const args = argumentsOf(this.task, name, action, this.scope);
    const retries = Math.max(0, this.keyword('retries') ?? (until.length > 0 ? DEFAULTS.retries : 0));

    let result: Dict;
    for (let attempt = 1; ; attempt++) {
      this.lessons = [];
      const call = this.callOf(action, name, args);
      if (call.noLog) this.findPasswords(call);
      const onAnswer = needsHost(action) ? this.provenance.send() : undefined;
      result = await runWithTimeout(action, call, this.keyword('timeout') ?? 0).finally(onAnswer);
      this.complete(result, action, name, args);
      if (retries > 0) result.set('attempts', BigInt(attempt));
      const scope = this.judge(result);
      if (retries === 0 || (until.length > 0 ? allHold(until, scope) : result.get('failed') !== true)) break;
      if (attempt > retries) {
        result.set('attempts', BigInt(retries)).set('failed', true);
        break;
      }
      const who = labelOf(host) + (this.delegate ? ` -> ${this.provenance.hide(this.delegate.name)}` : '');
      batch.run.say(
        step,
        `FAILED - RETRYING: [${who}]: ${step.title} (${retries + 1 - attempt} retries left).`,
      );
      const seconds = this.keyword('delay') ?? DEFAULTS.delay;
      await delay((seconds < 0 ? 1 : seconds) * 1000, undefined, { signal: batch.run.signal });
    }
    this.topics = this.keyword('notify') ?? [];
    const shown = result.get('skipped') === true ? undefined : action.shown;
    return {
      ...outcomeOf(result),
      show: shown && ((whole) => shown(whole, args)),
      showsDiff: this.keyword('diff'),
    };
  }

  private findPasswords({ args, environment, inventory }: ControllerCall): void {
    const finder = new PasswordFinder(this.provenance, inventory.settled().hosts, this.task.name);
    finder.inArguments([args, new Map(environment)]);
    this.provenance.ofRun.areExpected = true;
  }

  private callOf(action: AnyAction, name: string, args: Dict): ControllerCall {
    const { batch, step, host } = this.assignment;
    const { run, assets } = batch;
    const { sources, modules, variables } = run.project;
    const { task, scope, delegate } = this;
    const isRemote = needsHost(action);
    const hostScope = isRemote ? scopeOfWorker(task, delegate ?? host, scope, this.above, batch) : scope;
    const asyncSeconds = this.keyword('async') ?? 0;
    const noLog = this.keyword('no_log') ?? false;
    const censored = (value: Templated): Templated | undefined => (noLog ? new Censored(value) : undefined);
    const learn = (values: VariableSet, lesson: (learned: Learned) => void): void => {
      for (const [key, value] of values) this.seen.set(key, value);
      this.lessons.push(lesson);
    };
    return {
      args: new Map(args),
      defaultsOf: (module) => defaultsOf(task, module, scope),
      scope,
      hostScope,
      host: host.name,
      checkMode: this.keyword('check_mode') ?? false,
      diffMode: this.keyword('diff') ?? false,
      noLog,
      environment: isRemote ? this.environment(action) : [],
      async:
        asyncSeconds > 0 ? { seconds: asyncSeconds, poll: this.keyword('poll') ?? DEFAULTS.poll } : undefined,
      route: () => routeOf(hostScope),
      connect: (route = routeOf(hostScope)) => run.connect(host, route, assets.folder, delegate),
      sources,
      signal: run.signal,
      warn: (message) => this.warn(message),
      target: host,
      inventory: variables.inventory,
      prompter: run.settings.prompter,
      verbosity: run.settings.verbosity,
      assign: (values) =>
        learn(values, ({ assigned }) =>
          values.forEach((value, key) => assigned.keep(key, value, this.provenance, censored(value))),
        ),
      include: (values) =>
        learn(values, ({ included }) =>
          values.forEach((value, key) => included.set(key, censored(value) ?? value)),
        ),
      addFacts: (facts) => this.addFacts(facts),
      censor: () => (this.isCensored = true),
      say: (line) => run.say(step, this.provenance.hide(line)),
      // Last, because V8 is slow to add properties after a spread.
      ...writtenCall(task, name, { assets, modules }),
    };
  }

  private environment(action: AnyAction): [string, string][] {
    // A play's environment often uses facts, which gathering them cannot have.
    const isGathering = action === ownAction('gather_facts');
    const read = (): [string, string][] => environmentOf(this.task, this.scope);
    return isGathering ? (unlessBroken(read) ?? []) : read();
  }

  private warn(message: string): void {
    if (!this.keyword('no_log')) this.assignment.batch.run.warn(this.provenance.hide(message));
  }

  private addFacts(facts: Dict, isGathered = false): void {
    const { batch, host } = this.assignment;
    const { variables, config } = batch.run.project;
    for (const [key, value] of variables.learnedOf(host).withFacts(facts, config.injectsFacts))
      this.seen.set(key, value);
    this.lessons.push((learned) =>
      learned.addFacts(facts, config.injectsFacts, this.provenance, { noLog: this.hasNoLog, isGathered }),
    );
  }

  /** Adds what every result has, and takes the facts and warnings from a host's. */
  private complete(result: Dict, action: AnyAction, name: string, args: Dict): void {
    if (!result.has('failed')) result.set('failed', result.has('rc') && toText(result.get('rc')!) !== '0');
    if (!result.has('changed')) result.set('changed', false);
    if (!needsHost(action)) return;
    this.provenance.ofRun.addDigestsIn(result, args);
    for (const stream of ['stdout', 'stderr'].filter((key) => !result.has(`${key}_lines`))) {
      const text = result.get(stream);
      if (typeof text === 'string') result.set(`${stream}_lines`, splitLines(text));
    }
    const [facts, warnings] = [result.get('ansible_facts'), result.get('warnings')];
    if (facts instanceof Map) this.addFacts(facts, /(^|\.)(gather_facts|setup)$/.test(name));
    if (action === ownAction('gather_facts'))
      this.lessons.push((learned) => (learned.hasGatheredFacts = true));
    for (const warning of Array.isArray(warnings) ? warnings : []) this.warn(toText(warning));
  }

  /** Applies `changed_when` and `failed_when`, and gives the scope in which they saw the result. */
  private judge(result: Dict): Scope {
    const { register, changedWhen, failedWhen } = this.task;
    const scope = this.scope.over(new FinalValues(register ? [[register, result]] : []), this.seen);
    if (result.has('skipped')) return scope;
    let verdict = 'changed_when_result';
    try {
      if (changedWhen.length > 0) result.set('changed', allHold(changedWhen, scope));
      verdict = 'failed_when_result';
      if (failedWhen.length > 0)
        result.set('failed', allHold(failedWhen, scope)).set(verdict, result.get('failed')!);
    } catch (error) {
      if (!(error instanceof TemplateError)) throw error;
      result.set('failed', true).set(verdict, error.message);
    }
    return scope;
  }
}
