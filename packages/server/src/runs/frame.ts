import { joinOrigins, type Origin } from '../model/origins.js';
import type { Variable } from '../model/program.js';
import { currentRecord, type Run, type StepRecord } from '../model/records.js';
import { follow, toValues, valueOf, type Values } from '../model/values.js';
import type { Layout } from '../programs/layout.js';
import type { Body, Source, Step, StepInput } from '../programs/step.js';

/** A run's records, by key. */
export type Records = Pick<Map<string, StepRecord>, 'get'>;

interface RunState {
  inputs: Values;
  steps: Records;
}

/**
 * One use of a body in a run: the program itself, a branch, an item or an undo.
 * A step's key is its index, after the key of the enclosing step and the frame's number, as in "4.0.2".
 */
export class Frame {
  private readonly depth: number;
  private readonly keyPrefix: string;

  constructor(
    readonly state: RunState,
    readonly body: Body,
    readonly parent?: Position,
    /** The index of the item, or of the body among those of its step. */
    readonly number: number = 0,
  ) {
    this.depth = parent ? parent.step.depth + 1 : 0;
    this.keyPrefix = parent ? `${parent.key}.${number}.` : '';
  }

  static of({ inputs, steps }: { inputs: Variable[]; steps: Records }, layout: Layout): Frame {
    return new Frame({ inputs: toValues(inputs), steps }, layout);
  }

  at(index: number): Position {
    return new Position(this, this.body.steps[index], this.keyPrefix + index);
  }

  get positions(): Position[] {
    return this.body.steps.map((_, index) => this.at(index));
  }

  /** The step that has this id, here or further in. */
  withId(id: string): Position | undefined {
    for (const at of this.positions) {
      if (at.id === id) return at;
      if (!id.startsWith(at.id)) continue;
      const item = at.step.type === 'each' && /^\[(\d+)\]/.exec(id.slice(at.id.length));
      const frames = at.step.type === 'each' ? (item ? [at.inner(Number(item[1]))] : []) : at.innerFrames();
      for (const inner of frames) {
        const found = inner.withId(id);
        if (found) return found;
      }
    }
    return undefined;
  }

  /** The steps here, and those inside the ones that `enters` accepts, in the program's order. */
  *walk(enters: (at: Position) => unknown): Generator<Position> {
    for (const at of this.positions) {
      yield at;
      if (enters(at)) for (const inner of at.innerFrames()) yield* inner.walk(enters);
    }
  }

  /** The steps that are stored as waiting for a signal. */
  *openWaits(run: Run): Generator<Position> {
    for (const at of this.walk(({ record }) => record)) {
      if (currentRecord(run, at.record)?.status === 'waiting') yield at;
    }
  }

  /** The record of a step of this frame, or of one around it. */
  recordOf({ depth, index }: Step): StepRecord | undefined {
    return this.state.steps.get(this.outward(depth).keyPrefix + index);
  }

  read(source: Source): unknown {
    if ('value' in source) return source.value;
    if ('input' in source) return valueOf(this.state.inputs, source.input);
    if ('writer' in source) return valueOf(this.recordOf(source.writer)?.outputs ?? {}, source.output);
    if (source.binder.type !== 'try') return this.outward(source.binder.depth + 1).item;
    const caught = this.recordOf(source.binder)?.caught;
    return caught && { step: caught.step, function: caught.function, cause: caught.cause };
  }

  originsOf(source: Source): Origin[] | undefined {
    if ('writer' in source)
      return valueOf(this.recordOf(source.writer)?.origins ?? {}, source.output) as Origin[] | undefined;
    if (!('binder' in source)) return undefined;
    if (source.binder.type === 'try') return this.recordOf(source.binder)?.caught?.origins;
    return this.outward(source.binder.depth + 1).parent!.inputOrigins;
  }

  /** What a frame of an `each` is about. */
  get item(): unknown {
    const read = this.parent!.readInputs();
    return 'inputs' in read ? (read.inputs.items as unknown[] | undefined)?.[this.number] : undefined;
  }

  private outward(depth: number): Frame {
    return depth === this.depth ? this : this.parent!.frame.outward(depth);
  }
}

/** Of a caught error, only the cause is what a function said. */
function namesPlaceOfError({ source, path }: StepInput): boolean {
  return 'binder' in source && source.binder.type === 'try' && path !== undefined && path[0] !== 'cause';
}

/** A step in a frame. */
export class Position {
  constructor(
    readonly frame: Frame,
    readonly step: Step,
    readonly key: string,
  ) {}

  /** The step's own id, with the index of each item that it is in, as in "2[7].1". */
  get id(): string {
    const { parent, number } = this.frame;
    if (!parent) return this.step.id;
    const item = parent.step.type === 'each' ? `[${number}]` : '';
    return parent.id + item + this.step.id.slice(parent.step.id.length);
  }

  /** The last that was stored, of whatever generation. */
  get record(): StepRecord | undefined {
    return this.frame.state.steps.get(this.key);
  }

  inner(number: number): Frame {
    const body = this.step.bodies[this.step.type === 'each' ? 0 : number];
    return new Frame(this.frame.state, body, this, number);
  }

  get innerCount(): number {
    return this.step.type === 'each' ? (this.record?.items ?? 0) : this.step.bodies.length;
  }

  *innerFrames(): Generator<Frame> {
    for (let number = 0, count = this.innerCount; number < count; number++) yield this.inner(number);
  }

  get inputOrigins(): Origin[] | undefined {
    const mayQuote = this.step.inputs.filter((input) => !namesPlaceOfError(input));
    return joinOrigins(mayQuote.map(({ source }) => this.frame.originsOf(source)));
  }

  readInputs(): { inputs: Values } | { error: string } {
    const entries: [string, unknown][] = [];
    for (const { name, source, ref, path } of this.step.inputs) {
      const whole = this.frame.read(source);
      const read = path ? follow(whole, path) : { value: whole };
      if ('error' in read) return { error: `the variable ${JSON.stringify(ref)} ${read.error}` };
      entries.push([name, read.value]);
    }
    return { inputs: Object.fromEntries(entries) };
  }
}
