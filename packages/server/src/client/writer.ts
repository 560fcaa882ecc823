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

const callResults = new WeakSet<object>();

export const isCallResult = (value: unknown): boolean => callResults.has(value as object);

/** The names of what a body returned, or `'one'` for a single value. A bare call, as in `() => call(…)`, is nothing. */
export function shapeOf(returned: unknown): 'one' | string[] | undefined {
  if (returned === undefined || isCallResult(returned)) return undefined;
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
  /** The bodies that the program may run never, or many times. */
  readonly branches: object[] = [];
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
    this.branches.push(then, ...(otherwise ? [otherwise] : []));
    const branches = [this.write(() => then()), this.write(() => otherwise?.())];
    const [body, alternative] = branches.map(({ scope }) => scope.body);
    return this.addCompound({ ...statement, body, else: otherwise && alternative }, 'if', branches);
  }

  each(
    items: unknown,
    body: (item: object) => unknown,
    { concurrency }: { concurrency?: number } = {},
  ): unknown {
    if (body.length > 1) throw new TypeError('The body of steps.each is given only the item, and no index.');
    this.branches.push(body);
    const as = this.scope.newName('item');
    const statement = { type: 'each', items: this.scope.read(items, 'The list of items'), as, concurrency };
    const written = this.write((scope) => {
      const item = referTo<Variable>({ scope, label: 'item', name: () => as });
      if (body.length === 0) use(item);
      return body(item);
    });
    return this.addCompound({ ...statement, body: written.scope.body }, 'each', [written]);
  }

  try(body: () => unknown, recover: (error: object) => unknown): unknown {
    this.branches.push(body, recover);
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
    return this.addBlock(body, { ...defaults, parallel: true });
  }

  sequence(body: () => unknown, defaults?: StepOptions): unknown {
    return this.addBlock(body, { ...defaults });
  }

  sleep(ms: unknown): void {
    this.scope.body.push({ type: 'sleep', ms: this.scope.read(ms, 'The time to sleep') });
  }

  sleepUntil(time: unknown): void {
    const until = this.scope.read(time instanceof Date ? time.getTime() : time, 'The time to wake');
    this.scope.body.push({ type: 'sleep', until });
  }

  wait(signal: string, { timeout }: { timeout?: number } = {}): object {
    const { scope } = this;
    const statement: Statement = { type: 'wait', signal, timeout };
    scope.body.push(statement);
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

  private addCall(name: string, given: object, { undo, ...options }: CallOptions<object>): object {
    const { scope } = this;
    const inputs = Object.entries(given)
      .filter(([, value]) => value !== undefined)
      .map(([input, value]) => ({ name: input, ...scope.read(value, `The input "${input}" of ${name}`) }));
    const outputs: Statement[] = [];
    const statement: Statement = { type: 'function', name, inputs, outputs, ...options };
    scope.body.push(statement);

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
    if (undo) {
      this.branches.push(undo);
      statement.undo = this.write(() => undo(result)).scope.body;
    }
    return result;
  }

  private addBlock(body: () => unknown, options: Statement): unknown {
    const written = this.write(() => body());
    return this.addCompound({ type: 'block', ...options, body: written.scope.body }, 'block', [written]);
  }

  /** Adds a step that has bodies, and gives references to what all of them return. */
  private addCompound(statement: Statement, label: string, bodies: Written[]): unknown {
    const { scope } = this;
    const outputs: Statement[] = [];
    scope.body.push({ ...statement, outputs });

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
    if (shapes.includes(undefined)) return undefined;
    const named = shapes.filter((shape) => Array.isArray(shape));
    const hasPlainValue = bodies.some(({ returned }) => shapeOf(returned) === 'one' && !targetOf(returned));
    if (named.length === 0 || hasPlainValue) {
      const whole = exportAs(label, (returned) => returned);
      if (bodies.every(({ returned }) => listsOnlySteps(returned))) use(whole);
      return whole;
    }
    // A branch that returns one reference to an object has whichever parts the other one names.
    const names = named[0].filter((name) => named.every((shape) => shape.includes(name)));
    return Object.fromEntries(
      names.map((name) => [name, exportAs(name, (returned) => (returned as Statement)[name])]),
    );
  }
}
