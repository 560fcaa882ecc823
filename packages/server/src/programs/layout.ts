import { buildPlan } from '@factotum/graph';
import type { Program } from '../model/program.js';
import type { JsonPath } from '../model/json-path.js';
import { suggest } from '../model/schema.js';
import type { BodyName, Statement, StepOptions } from '../model/statement.js';
import { orderByDataFlow } from './data-flow.js';
import { ProgramCode, type Problems } from './problems.js';
import { assignmentsOf, bodiesOf, labelOf, operandsOf, stepId, type WrittenBody } from './statements.js';
import type { Body, Source, Step } from './step.js';
import { Variables } from './variables.js';

/** A program, ready to run. It depends on the program alone, so every node gets the same one. */
export interface Layout extends Body {
  program: Program;
  /** At every depth, each after the steps that it reads from. */
  allSteps: Step[];
  functions: string[];
  signals: Set<string>;
  /** Whether a retry can use a success that came after its step was given up. An undo or a catch has moved on. */
  keepsLateResults: boolean;
  /** The variables that are read before anything writes them. */
  inputs: string[];
  /** Each write of a variable of the program, in order. It holds once the steps `after` have succeeded. */
  assignments: { name: string; source: Source; after: number[] }[];
}

/** Without joins, one parallel block after another would need an edge for each pair of steps. */
const MAX_FAN_IN = 8;

interface Context {
  variables: Variables;
  options: StepOptions;
}

/** Lays out one body. Each `add` method gives the steps whose success means that what it added is done. */
class BodyBuilder {
  private readonly steps: Step[] = [];
  private readonly requires: number[][] = [];

  constructor(
    private readonly whole: Pick<Layout, 'allSteps' | 'assignments'> & { problems: Problems },
    private readonly depth: number,
  ) {}

  addList(
    list: Statement[],
    parallel: boolean | undefined,
    path: JsonPath,
    context: Context,
    after: number[],
  ): number[] {
    const add = (index: number, waits: number[]): number[] =>
      this.addStatement(list[index], [...path, index], context, waits);
    if (!parallel || list.length === 0) return list.reduce((waits, _, index) => add(index, waits), after);
    const done: number[][] = [];
    const awaited = new Set<number>();
    for (const { index, needs } of orderByDataFlow(list, path, this.whole.problems)) {
      needs.forEach((need) => awaited.add(need));
      done[index] = add(index, needs.length > 0 ? [...new Set(needs.flatMap((need) => done[need]))] : after);
    }
    return [...new Set(done.flatMap((last, index) => (awaited.has(index) ? [] : last)))];
  }

  finish(name: BodyName, exports: Body['exports']): Body {
    const { steps, requires } = this;
    // Each step was added after those that it requires, and a plan keeps such an order.
    const planned = buildPlan(
      steps.map(({ id }, index) => ({
        name: id,
        dependencies: requires[index].map((required) => ({ name: steps[required].id })),
      })),
    );
    if (!planned.ok) throw new Error(`A program was laid out wrongly: ${planned.diagnostics[0].message}`);
    const once = steps.flatMap(({ type, bodies }) => (type === 'each' ? [] : bodies));
    const size = once.reduce((sum, body) => sum + body.size, steps.length);
    const hasUndo = steps.some(({ bodies }) => bodies.some((body) => body.name === 'undo' || body.hasUndo));
    return { name, plan: planned.plan, steps, exports, size, hasUndo };
  }

  private addStatement(statement: Statement, path: JsonPath, outer: Context, after: number[]): number[] {
    const { timeout, retries, retryDelay, node } = { ...outer.options, ...statement };
    const context = { variables: outer.variables, options: { timeout, retries, retryDelay, node } };
    if (statement.type === 'block' && !statement.catch) return this.addBlock(statement, path, context, after);

    const step = this.addStep(statement.type === 'block' ? 'try' : statement.type, stepId(path), path, after);
    Object.assign(step, context.options, { statement, label: labelOf(statement, path) });
    if (step.type === 'function') step.function = statement.name;
    step.inputs = operandsOf(statement).map(({ name, ref, path: inside, value, at: place }) => {
      const at = [...path, ...place];
      const source = ref ? context.variables.read(ref, at) : { value };
      return { name, source, ref: ref || undefined, path: inside?.length ? inside : undefined, at };
    });
    for (const { name } of assignmentsOf(statement)) step.results.set(name, { writer: step, output: name });
    step.outputs = [...step.results.keys()];

    const layBodies = (): Body[] => {
      const laid = bodiesOf(statement).map((body) => this.layBody(body, step, context));
      for (const { variables } of laid) context.variables.enclose(variables, step);
      return laid.map(({ body }) => body);
    };
    // An undo reads what its own step wrote. The other bodies make what their step writes.
    if (!statement.undo) step.bodies = layBodies();
    this.whole.allSteps.push(step);
    this.assign(statement, context.variables, (name) => step.results.get(name)!, [step.index]);
    if (statement.undo) step.bodies = layBodies();
    return [step.index];
  }

  private addBlock(block: Statement, path: JsonPath, outer: Context, after: number[]): number[] {
    const context = { ...outer, variables: outer.variables.inner() };
    const start = this.narrow(after, path, 'start');
    const last = this.addList(block.body!, block.parallel, [...path, 'body'], context, start);
    const done = this.narrow(last, path, 'end');
    this.assign(block, outer.variables, (name) => context.variables.read(name, [...path, 'outputs']), done);
    return done;
  }

  private layBody(written: WrittenBody, step: Step, outer: Context): { body: Body; variables: Variables } {
    const variables = outer.variables.inner();
    if (written.binds) variables.own.set(written.binds, { binder: step });
    const builder = new BodyBuilder(this.whole, this.depth + 1);
    const path = [...step.path, written.name];
    builder.addList(written.statements, step.statement!.parallel, path, { ...outer, variables }, []);
    const exported = (name: string): Source => {
      const source = variables.find(name);
      if (source) return source;
      this.whole.problems.report(
        ProgramCode.Unwritten,
        [[...step.path, 'outputs']],
        `${step.label} exports ${JSON.stringify(name)}, but its "${written.name}" does not write it`,
        suggest(name, variables.own.keys()) ??
          'Write it there, or before this step. The function Copy sets a value.',
      );
      return { input: name };
    };
    const exports = new Map(written.exports.map((name) => [name, exported(name)]));
    return { body: builder.finish(written.name, exports), variables };
  }

  private assign(
    statement: Statement,
    variables: Variables,
    sourceOf: (output: string) => Source,
    after: number[],
  ): void {
    // All are read before any is written, so a block may swap two variables.
    const writes = assignmentsOf(statement).map(({ name, assign }) => ({
      name: assign,
      source: sourceOf(name),
      after,
    }));
    for (const write of writes) {
      variables.own.set(write.name, write.source);
      if (!variables.outer) this.whole.assignments.push(write);
    }
  }

  private narrow(after: number[], path: JsonPath, side: string): number[] {
    if (after.length <= MAX_FAN_IN) return after;
    return [this.addStep('join', `${stepId(path)}.${side}`, path, after).index];
  }

  private addStep(type: Step['type'], id: string, path: JsonPath, after: number[]): Step {
    const place = { id, label: `${type} ${id}`, path, depth: this.depth, index: this.steps.length };
    const step: Step = { type, ...place, inputs: [], outputs: [], results: new Map(), bodies: [] };
    this.requires.push(after);
    this.steps.push(step);
    return step;
  }
}

export function layOut(program: Program, problems: Problems): Layout {
  const allSteps: Step[] = [];
  const assignments: Layout['assignments'] = [];
  const variables = new Variables(problems);
  const builder = new BodyBuilder({ allSteps, assignments, problems }, 0);
  builder.addList(program.body, program.parallel, ['body'], { variables, options: {} }, []);
  const body = builder.finish('body', new Map());
  return {
    ...body,
    program,
    allSteps,
    assignments,
    functions: [...new Set(allSteps.flatMap((step) => step.function ?? []))],
    signals: new Set(allSteps.flatMap((step) => step.statement?.signal ?? [])),
    keepsLateResults: !body.hasUndo && allSteps.every(({ type }) => type !== 'try'),
    inputs: [...variables.inputs.keys()],
  };
}

/** The step that a key of a run names: see `Frame`. */
export function stepAt(layout: Layout, key: string): Step | undefined {
  const [first, ...rest] = key.split('.').map(Number);
  let step: Step | undefined = layout.steps[first];
  for (let at = 0; step && at < rest.length; at += 2) {
    step = step.bodies[step.type === 'each' ? 0 : rest[at]]?.steps[rest[at + 1]];
  }
  return step;
}
