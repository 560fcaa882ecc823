import { LIMITS } from '../model/limits.js';
import { noValue, whyNoValue } from './no-value.js';
import { checkOptions, STEP_OPTIONS } from './options.js';
import { handOut, onDemand, referTo, targetOf, use } from './references.js';
import { copy, ERROR, Scope, type Statement, type Variable } from './scope.js';
import type { CallOptions, StepOptions } from './steps.js';

export type Body = (steps: object, inputs: object) => unknown;

/** A body that has been written, and what it returned. */
export interface Written {
  scope: Scope;
  returned: unknown;
}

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

/** The steps whose body the program runs just once. */
export const BLOCKS = ['parallel', 'sequence'];
/** Ends an endless loop. It leaves room for a check that writes some steps twice. */
export const MOST_STEPS = 5 * LIMITS.steps;

/** A `steps.if`. */
export interface Choice {
  then: object;
  hasElse: boolean;
  /** It has no step, and gives no value. */
  isEmpty: boolean;
}

const callResults = new WeakSet<object>();

export const isCallResult = (value: unknown): boolean => callResults.has(value as object);

/** The names of what a body returned, or `'one'` for a single value. A bare call, as in `() => call(…)`, is nothing. */
export function shapeOf(returned: unknown): 'one' | string[] | undefined {
  if (returned === undefined || isCallResult(returned) || whyNoValue(returned)) return undefined;
  if (targetOf(returned) || typeof returned !== 'object' || returned === null) return 'one';
  // An array, a date or a map is not made of named values.
  return Object.prototype.toString.call(returned) === '[object Object]' ? Object.keys(returned) : 'one';
}

/** As `() => names.map((name) => call.Ping({ name }))` does, whose array nobody wants. */
function listsOnlySteps(returned: unknown): boolean {
  return (
    Array.isArray(returned) && returned.every((item) => shapeOf(item) === undefined || listsOnlySteps(item))
  );
}

/** Turns the calls that a program's TypeScript makes into JSON. `Steps` is its type as users see it. */
export class Writer {
  readonly inputNames: Set<string> = new Set();
  readonly choices: Choice[] = [];
  stepCount = 0;
  private current?: Scope;

  writeProgram(body: Body): Written {
    const call = onDemand((name) =>
      handOut((inputs: object = {}, options: CallOptions<object> = {}) =>
        this.addCall(name, inputs, options),
      ),
    );
    // Each is bound, so that a body may take `steps` apart.
    const steps = Object.fromEntries(STEPS.map((name) => [name, handOut(this[name].bind(this))]));
    return this.write((scope) => body(handOut({ ...steps, call }), this.inputs(scope)));
  }

  private write(body: (scope: Scope) => unknown): Written {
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
      return { scope, returned };
    } finally {
      this.current = outer;
    }
  }

  private inputs(scope: Scope): object {
    return onDemand((input) => {
      this.inputNames.add(input);
      return referTo<Variable>({ scope, label: input, name: () => input });
    });
  }

  if(condition: unknown, then: () => unknown, otherwise?: () => unknown): unknown {
    const statement = { type: 'if', condition: this.scope.read(condition, 'The condition') };
    const branches = [this.write(() => then()), this.write(() => otherwise?.())];
    const [body, alternative] = branches.map(({ scope }) => scope.body);
    const isEmpty =
      body.length + alternative.length === 0 && branches.some(({ returned }) => !shapeOf(returned));
    this.choices.push({ then, hasElse: otherwise !== undefined, isEmpty });
    return this.addCompound({ ...statement, body, else: otherwise && alternative }, 'if', branches);
  }

  each(items: unknown, body: (item: object) => unknown, options: object = {}): unknown {
    checkOptions(options, ['concurrency'], 'steps.each');
    if (body.length > 1) throw new TypeError('The body of steps.each is given only the item, and no index.');
    const as = this.scope.newName('item');
    const statement = { type: 'each', items: this.scope.read(items, 'The list of items'), as, ...options };
    const written = this.write((scope) => {
      const item = referTo<Variable>({ scope, label: 'item', name: () => as });
      if (body.length === 0) use(item);
      return body(item);
    });
    return this.addCompound({ ...statement, body: written.scope.body }, 'each', [written]);
  }

  try(body: () => unknown, recover: (error: object) => unknown): unknown {
    const tried = this.write(() => body());
    const caught = this.write((scope) => {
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
        variables.set(
          output,
          scope.declare(label, (assign) => outputs.push({ name: output, assign })),
        );
      }
      return referTo(variables.get(output)!);
    });
    callResults.add(result);
    if (undo) statement.undo = this.write(() => undo(result)).scope.body;
    return result;
  }

  private addBlock(body: () => unknown, defaults: StepOptions = {}, order: Statement = {}): unknown {
    checkOptions(defaults, STEP_OPTIONS, 'A block');
    const written = this.write(() => body());
    return this.addCompound({ type: 'block', ...defaults, ...order, body: written.scope.body }, 'block', [
      written,
    ]);
  }

  /** Adds a step that has bodies, and gives references to what all of them return. */
  private addCompound(statement: Statement, label: string, bodies: Written[]): unknown {
    const { scope } = this;
    const outputs: Statement[] = [];
    this.add({ ...statement, outputs });

    const exportAs = (name: string, pick: (returned: unknown) => unknown): object => {
      let inner: string | undefined;
      const assignTo = (assign: string): void => {
        if (inner === undefined) {
          inner = scope.newName(`${name}.inside`);
          for (const body of bodies) body.scope.bind(inner, pick(body.returned), `What the ${label} returns`);
        }
        outputs.push({ name: inner, assign });
      };
      return referTo(scope.declare(name, assignTo));
    };

    const shapes = bodies.map(({ returned }) => shapeOf(returned));
    if (shapes.includes(undefined)) {
      return noValue(
        `Each body of that ${label} must return a value. A call alone is none: name an output, such as .return.`,
      );
    }
    const named = shapes.filter((shape) => Array.isArray(shape));
    const hasPlainValue = bodies.some(({ returned }) => shapeOf(returned) === 'one' && !targetOf(returned));
    if (named.length === 0 || hasPlainValue) {
      const whole = exportAs(label, (returned) => returned);
      if (bodies.every(({ returned }) => listsOnlySteps(returned))) use(whole);
      return whole;
    }
    // A branch that returns one reference to an object has whichever parts the other one names.
    const names = named[0].filter((name) => named.every((shape) => shape.includes(name)));
    const exported = Object.fromEntries(
      names.map((name) => [name, exportAs(name, (returned) => (returned as Statement)[name])]),
    );
    for (const name of named.flat().filter((name) => !names.includes(name))) {
      const value = noValue(`Only one body of that ${label} returns "${name}".`);
      Object.defineProperty(exported, name, { value });
    }
    return exported;
  }
}
