import { Callable, text } from '../builtin.js';
import { attributeOf } from '../members.js';
import type { MacroDefinition, Statement, StatementOf } from '../syntax/tree.js';
import { usesOf } from '../syntax/uses.js';
import { defined, fail, isTruthy, TemplateError, tuple, Undefined, type Live } from '../value.js';
import { evaluateCall, evaluateNode, filtered } from './expressions.js';
import { Frame, Namespace, type Program } from './frame.js';
import { Loop } from './loop.js';
import { Output, withinDepth } from './output.js';

type Block = StatementOf<'block'>;
/** Each block's versions, from the template that extends the others to the one that it is first defined in. */
type Blocks = Map<string, { block: Block; runner: Runner }[]>;

function* blocksIn(body: Statement[]): Generator<Block> {
  for (const statement of body) {
    if (statement.type === 'block') yield statement;
    if ('branches' in statement) for (const [, branch] of statement.branches) yield* blocksIn(branch);
    if ('body' in statement) yield* blocksIn(statement.body);
    if ('otherwise' in statement) yield* blocksIn(statement.otherwise);
  }
}

/** Runs one template, whose top-level names go into `top`. */
export function runProgram(program: Program, top: Frame, output: Output, blocks: Blocks = new Map()): void {
  withinDepth(() => new Runner(program, top, blocks).run(output));
}

class Runner {
  private parent?: Program;
  /** Set from a `break` or `continue` until its loop is reached. */
  private jump?: 'break' | 'continue';

  constructor(
    private readonly program: Program,
    private readonly top: Frame,
    private readonly blocks: Blocks,
  ) {}

  run(output: Output): void {
    for (const block of blocksIn(this.program.body))
      this.blocks.set(block.name, [...(this.blocks.get(block.name) ?? []), { block, runner: this }]);
    // Once a template extends another, what it prints outside blocks is dropped.
    for (const statement of this.program.body) {
      if (!this.parent) this.body([statement], this.top, output);
      else if (statement.type !== 'block' && statement.type !== 'print')
        this.body([statement], this.top, new Output());
    }
    if (this.parent) runProgram(this.parent, this.top, output, this.blocks);
  }

  private body(body: Statement[], frame: Frame, output: Output): void {
    for (const statement of body) {
      try {
        this.statement(statement, frame, output);
        this.place(output.firstError, statement);
      } catch (error) {
        throw this.place(error, statement);
      }
      if (this.jump) return;
    }
  }

  private place(error: unknown, { line }: Statement): unknown {
    const { path } = this.program;
    if (error instanceof TemplateError && path) error.location ??= { file: path, line, column: 1 };
    return error;
  }

  /** What `write` prints, as a value. */
  private capture(write: (output: Output) => void): Live {
    const output = new Output();
    withinDepth(() => write(output));
    return output.result(this.top.rendering.scope.provenance);
  }

  private statement(node: Statement, frame: Frame, output: Output): unknown {
    switch (node.type) {
      case 'text':
        return output.write(node.text);
      case 'print':
        return output.write(evaluateNode(node.value, frame));
      case 'if': {
        const taken = node.branches.find(([test]) => isTruthy(evaluateNode(test, frame)));
        return this.body(taken?.[1] ?? node.otherwise, frame, output);
      }
      case 'for':
        return this.loop(node, evaluateNode(node.items, frame), 0, frame, output);
      case 'set':
        return frame.assign(node.target, evaluateNode(node.value, frame));
      case 'capture': {
        const content = this.capture((inner) => this.body(node.body, frame.inner(), inner));
        if (this.jump) return;
        const value = node.filters.reduce((subject, filter) => filtered(subject, filter, frame), content);
        return node.target ? frame.assign(node.target, value) : output.write(value);
      }
      case 'do':
        return defined(evaluateNode(node.value, frame));
      case 'break':
      case 'continue':
        return (this.jump = node.type);
      case 'with': {
        const inner = frame.inner();
        for (const [target, value] of node.assignments) inner.assign(target, evaluateNode(value, frame));
        return this.body(node.body, inner, output);
      }
      case 'macro':
        return frame.assign(node.macro.name, this.macro(node.macro, frame));
      case 'callBlock':
        return output.write(evaluateCall(node.call, frame, this.macro(node.caller, frame)));
      case 'include': {
        const program = this.load(node, frame, node.ignoreMissing);
        return program && runProgram(program, this.frameOfOther(node.withContext, frame), output);
      }
      case 'import':
        return this.import(node, frame);
      case 'extends':
        if (this.parent) fail('a template can extend only one other');
        return (this.parent = this.load(node, frame));
      case 'block':
        return this.block(node.name, 0, node.scoped ? frame : this.top, output);
    }
  }

  private loop(node: StatementOf<'for'>, source: Live, depth: number, frame: Frame, output: Output): void {
    const { target, test } = node;
    const items = frame
      .itemsOf(source)
      .filter((item) => !test || isTruthy(evaluateNode(test, frame.inner().assign(target, item))));
    const loop = new Loop(items, depth, (children) =>
      node.recursive
        ? this.capture((inner) => this.loop(node, children, depth + 1, frame, inner))
        : fail('only a loop that is marked "recursive" can be called'),
    );
    // As in Jinja, `else` also runs if every round was left early.
    let hasEndedRound = false;
    for (; loop.index < items.length; loop.index++) {
      this.body(node.body, frame.inner().assign(target, items[loop.index]).assign('loop', loop), output);
      const { jump } = this;
      this.jump = undefined;
      hasEndedRound ||= !jump;
      if (jump === 'break') break;
    }
    if (!hasEndedRound) this.body(node.otherwise, frame.inner(), output);
  }

  private macro({ name, parameters, body }: MacroDefinition, home: Frame): Callable {
    const mentions = (variable: string): boolean => usesOf(body).some((use) => use.name === variable);
    return new Callable(({ positional, named }) => {
      const frame = home.inner();
      const unclaimed = new Map(named);
      parameters.forEach(([parameter, fallback], index) => {
        let value = positional.at(index);
        if (value === undefined && unclaimed.delete(parameter)) value = named.get(parameter);
        if (value === undefined)
          value = fallback
            ? evaluateNode(fallback, frame)
            : new Undefined(`parameter '${parameter}' was not provided`);
        frame.assign(parameter, value);
      });
      if (unclaimed.delete('caller')) frame.assign('caller', named.get('caller')!);
      if (positional.length > parameters.length && !mentions('varargs'))
        fail(`the macro "${name}" was given too many arguments`);
      if (unclaimed.size > 0 && !mentions('kwargs'))
        fail(`the macro "${name}" takes no argument "${[...unclaimed.keys()][0]}"`);
      frame.assign('varargs', tuple(positional.slice(parameters.length))).assign('kwargs', unclaimed);
      return this.capture((output) => this.body(body, frame, output));
    });
  }

  private block(name: string, level: number, outer: Frame, output: Output): void {
    const { block, runner } =
      this.blocks.get(name)![level] ?? fail(`there is no parent block called "${name}"`);
    const inherited = new Callable(() => this.capture((inner) => this.block(name, level + 1, outer, inner)));
    runner.body(block.body, outer.inner().assign('super', inherited), output);
  }

  private import(node: StatementOf<'import'>, frame: Frame): void {
    const top = this.frameOfOther(node.withContext, frame);
    runProgram(this.load(node, frame)!, top, new Output());
    const exported = new Namespace(new Map([...top.locals].filter(([name]) => !name.startsWith('_'))));
    if (node.alias) frame.assign(node.alias, exported);
    for (const [name, alias] of node.names) frame.assign(alias, attributeOf(exported, name));
  }

  private frameOfOther(withContext: boolean, frame: Frame): Frame {
    return withContext ? frame.inner() : new Frame(frame.rendering, (name) => frame.rendering.global(name));
  }

  private load(
    { file }: StatementOf<'include' | 'import' | 'extends'>,
    frame: Frame,
    optional = false,
  ): Program | undefined {
    const given = defined(evaluateNode(file, frame));
    const names = Array.isArray(given) ? given.map(text) : [text(given)];
    for (const name of names) {
      const program = frame.rendering.load(name);
      if (program) return program;
    }
    return optional ? undefined : fail(`the template "${names.join('" or "')}" was not found`);
  }
}
