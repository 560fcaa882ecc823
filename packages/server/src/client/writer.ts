import { LIMITS } from '../model/limits.js';
import { whyNoValue } from './no-value.js';
import { checkOptions, STEP_OPTIONS } from './options.js';
import { handOut, onDemand, referTo, targetOf, use } from './references.js';
import { exportFrom, markCallResult, NO_ELSE, shapeOf, type Written } from './returned.js';
import { copy, ERROR, Scope, type Statement, type Variable } from './scope.js';
import type { CallOptions, StepOptions } from './steps.js';

export type Body = (steps: object, inputs: object) => unknown;

const STEPS = [
  'if',
  'each',
  'try',
  'parallel',
  'sequence',
  'sleep',
  'sleepUntil',
  'wait',
  'ignore',
  'isGiven',
] as const;

/** Ends an endless loop. It leaves room for a check that writes some steps twice. */
const MOST_STEPS = 5 * LIMITS.steps;

/** A step with bodies that the program may run never, or many times. */
export interface Compound {
  kind: 'if' | 'each' | 'try' | 'undo';
  bodies: Written[];
  givesValue: boolean;
  /** Once the program is written: whether any step was added after it. */
  isFollowed: () => boolean;
}

/** Turns the calls that a program's TypeScript makes into JSON. `Steps` is its type as users see it. */
export class Writer {
  readonly inputNames: Set<string> = new Set();
  readonly compounds: Compound[] = [];
  stepCount = 0;
  private current?: Scope;
  /** How many steps there were when `isGiven` was last asked about a reference. */
  private askedAt?: number;

  /** `enterBranch` is told of each such body. What it returns is called when that has been written. */
  constructor(private readonly enterBranch?: (code: object) => () => void) {}

  writeProgram(body: Body): Written {
    const call = onDemand((name) =>
      handOut((inputs: object = {}, options: CallOptions<object> = {}) =>
        this.addCall(name, inputs, options),
      ),
    );
    // Each is bound, so that a body may take `steps` apart.
    const steps = Object.fromEntries(STEPS.map((name) => [name, handOut(this[name].bind(this))]));
    return this.write(body, (scope) => body(handOut({ ...steps, call }), this.inputs(scope)));
  }

  private writeBranch(code: object, body: (scope: Scope) => unknown): Written {
    const leave = this.enterBranch?.(code);
    const written = this.write(code, body);
    leave?.();
    return written;
  }

  private write(code: object, body: (scope: Scope) => unknown): Written {
    const outer = this.current;
    const scope = (this.current = new Scope(outer));
    try {
      const returned = body(scope);
      if (returned instanceof Promise) {
        returned.catch(() => undefined);
        throw new TypeError('A body must not be async: it only lists steps, which the server runs later.');
      }
      use(returned);
      if (Array.isArray(shapeOf(returned))) Object.values(returned as object).forEach(use);
      return { code, scope, returned, hasSteps: scope.body.length > 0 };
    } finally {
      this.current = outer;
    }
  }

  private inputs(scope: Scope): object {
    return onDemand((input) => {
      this.inputNames.add(input);
      return referTo<Variable>({ scope, label: input, name: () => input, isPlainData: true });
    });
  }

  if(condition: unknown, then: () => unknown, otherwise?: () => unknown): unknown {
    if (condition === true && this.askedAt === this.stepCount) {
      throw new TypeError(
        'steps.isGiven cannot tell whether a run will have a value. For a part that may be missing, use steps.try.',
      );
    }
    const statement = { type: 'if', condition: this.scope.read(condition, 'The condition') };
    const branches = [then, otherwise ?? NO_ELSE].map((code) => this.writeBranch(code, () => code()));
    const [body, alternative] = branches.map(({ scope }) => scope.body);
    return this.addCompound({ ...statement, body, else: otherwise && alternative }, 'if', branches);
  }

  each(items: unknown, body: (item: object) => unknown, options: object = {}): unknown {
    checkOptions(options, ['concurrency'], 'steps.each');
    if (body.length > 1) throw new TypeError('The body of steps.each is given only the item, and no index.');
    const as = this.scope.newName('item');
    const statement = { type: 'each', items: this.scope.read(items, 'The list of items'), as, ...options };
    const written = this.writeBranch(body, (scope) => {
      const item = referTo<Variable>({ scope, label: 'item', name: () => as, isPlainData: true });
      if (body.length === 0) use(item);
      return body(item);
    });
    return this.addCompound({ ...statement, body: written.scope.body }, 'each', [written]);
  }

  try(body: () => unknown, recover: (error: object) => unknown): unknown {
    const tried = this.writeBranch(body, () => body());
    const caught = this.writeBranch(recover, (scope) => {
      scope.isCatch = true;
      const error = referTo<Variable>({ scope, label: ERROR, name: () => ERROR });
      // There is always an error here, so no test of it can go wrong.
      use(error);
      return recover(error);
    });
    return this.addCompound({ type: 'block', body: tried.scope.body, catch: caught.scope.body }, 'try', [
      tried,
      caught,
    ]);
  }

  parallel(body: () => unknown, defaults?: StepOptions): unknown {
    return this.addBlock(body, defaults, { parallel: true });
  }

  sequence(body: () => unknown, defaults?: StepOptions): unknown {
    return this.addBlock(body, defaults);
  }

  sleep(ms: unknown): void {
    this.add({ type: 'sleep', ms: this.scope.read(ms, 'The time to sleep') });
  }

  sleepUntil(time: unknown): void {
    const until = this.scope.read(time instanceof Date ? time.getTime() : time, 'The time to wake');
    this.add({ type: 'sleep', until });
  }

  wait(signal: string, options: object = {}): object {
    checkOptions(options, ['timeout'], 'steps.wait');
    const { scope } = this;
    const statement: Statement = { type: 'wait', signal, ...options };
    this.add(statement);
    // The step writes one variable, so any further one is a copy.
    const assignTo = (name: string): void => {
      if (statement.assign === undefined) statement.assign = name;
      else scope.body.splice(scope.body.indexOf(statement) + 1, 0, copy({ ref: statement.assign }, name));
    };
    return referTo(scope.declare(signal, assignTo));
  }

  isGiven(value: unknown): boolean {
    use(value);
    if (targetOf(value)) this.askedAt = this.stepCount;
    return value !== undefined;
  }

  ignore(...references: unknown[]): void {
    references.forEach(use);
  }

  private get scope(): Scope {
    if (!this.current) throw new TypeError('Steps can be added only while their program is being built.');
    return this.current;
  }

  private add(statement: Statement): void {
    if (++this.stepCount > MOST_STEPS) {
      throw new RangeError(
        `A body keeps adding steps, and a program may have ${LIMITS.steps}. A JavaScript loop cannot end on a reference, which is always true. Use steps.each.`,
      );
    }
    this.scope.body.push(statement);
  }

  private addCall(name: string, given: object, { undo, ...options }: CallOptions<object>): object {
    const { scope } = this;
    checkOptions(options, STEP_OPTIONS, name);
    const inputs = Object.entries(given)
      .filter(([, value]) => value !== undefined)
      .map(([input, value]) => ({ name: input, ...scope.read(value, `The input "${input}" of ${name}`) }));
    const outputs: Statement[] = [];
    const statement: Statement = { type: 'function', name, inputs, outputs, ...options };
    this.add(statement);

    const variables = new Map<string, Variable>();
    const result = onDemand((output) => {
      if (!variables.has(output)) {
        const label = output === 'return' ? name : `${name}.${output}`;
        const variable = scope.declare(label, (assign) => outputs.push({ name: output, assign }));
        variables.set(output, { ...variable, isPlainData: true });
      }
      return referTo(variables.get(output)!);
    });
    markCallResult(result);
    if (undo) {
      const written = this.writeBranch(undo, () => undo(result));
      statement.undo = written.scope.body;
      this.noteCompound('undo', [written], false);
    }
    return result;
  }

  private addBlock(body: () => unknown, defaults: StepOptions = {}, order: Statement = {}): unknown {
    checkOptions(defaults, STEP_OPTIONS, 'A block');
    const written = this.write(body, () => body());
    return this.addCompound({ type: 'block', ...defaults, ...order, body: written.scope.body }, 'block', [
      written,
    ]);
  }

  private noteCompound(kind: Compound['kind'], bodies: Written[], givesValue: boolean): void {
    const count = this.stepCount;
    this.compounds.push({
      kind,
      bodies,
      givesValue,
      isFollowed: () => this.stepCount > count,
    });
  }

  /** Adds a step that has bodies, and gives references to what all of them return. */
  private addCompound(
    statement: Statement,
    label: 'if' | 'each' | 'try' | 'block',
    bodies: Written[],
  ): unknown {
    const { scope } = this;
    const outputs: Statement[] = [];
    this.add({ ...statement, outputs });

    const exported = exportFrom(bodies, label, scope, outputs);
    if (label !== 'block') this.noteCompound(label, bodies, !whyNoValue(exported));
    return exported;
  }
}
