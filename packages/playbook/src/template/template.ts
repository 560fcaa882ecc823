import { ExpressionCompiler, NOTHING, type StrictExpression, type Variables } from './expression.js';
import { checkLength } from './operators.js';
import { literalOrText } from './python-literal.js';
import { stripEnd } from './python-text.js';
import { parseTemplate, type Syntax } from './syntax.js';
import {
  defined,
  isTruthy,
  numeric,
  TemplateError,
  toText,
  Undefined,
  unlessBroken,
  type Scalar,
  type Value,
} from './value.js';

/**
 * A value as its author wrote it. Only a `Template` is ever evaluated, and only reading a file or a flag makes
 * one. So text from a host stays text, wherever it is passed.
 */
export type Templated = Scalar | Template | Templated[] | Map<Scalar, Templated>;

export function isTemplate(text: string): boolean {
  return /\{[{%#]/.test(text);
}

const plainCollections = new WeakMap<object, boolean>();

/** Remembered, so that a loop over a long list does not copy the list for each item. */
function isPlain(value: Templated): boolean {
  if (value === null || typeof value !== 'object') return true;
  if (value instanceof Template) return false;
  if (!plainCollections.has(value)) plainCollections.set(value, [...value.values()].every(isPlain));
  return plainCollections.get(value)!;
}

export function resolve(value: Templated, variables: Variables): Value {
  if (value instanceof Template) return value.render(variables);
  if (isPlain(value)) return value as Value;
  if (Array.isArray(value)) return value.map((item) => resolve(item, variables));
  if (value instanceof Map) return new Map([...value].map(([key, item]) => [key, resolve(item, variables)]));
  return value;
}

/** A name to show. One that cannot be rendered is shown as it is written. */
export function resolveTitle(title: Templated, variables: Variables): string {
  const shown =
    unlessBroken(() => resolve(title, variables) ?? '') ?? (title instanceof Template ? title.source : '');
  return toText(shown).trim();
}

type Writer = (variables: Variables) => string;

function compileBody(body: Syntax[], compiler: ExpressionCompiler): Writer {
  const writers = body.map((node): Writer => {
    if (node.type === 'Comment') return () => '';
    if (node.type === 'If') {
      const test = compiler.strict(node.test);
      const [yes, no] = [compileBody(node.body, compiler), compileBody(node.alternate, compiler)];
      return (variables) => (isTruthy(test(variables)) ? yes : no)(variables);
    }
    const expression = compiler.compile(node);
    return (variables) => {
      const value = expression(variables);
      return value === NOTHING ? '' : toText(defined(value) ?? '');
    };
  });
  return (variables) => {
    const text = writers.reduce((written, write) => written + write(variables), '');
    checkLength(text.length);
    return text;
  };
}

/** Even if it changes nothing, such an expression takes away the mark that `to_json` gave. */
function makesNewText(node: Syntax | undefined): boolean {
  if (node?.type === 'BinaryExpression') return !['and', 'or'].includes(node.operator.value);
  if (node?.type !== 'FilterExpression') return node?.type === 'CallExpression';
  const name = node.filter.type === 'Identifier' ? node.filter : node.filter.callee;
  return !(name.type === 'Identifier' && ['to_json', 'default', 'd'].includes(name.value));
}

const countFinalNewlines = (text: string): number => text.length - stripEnd(text, '\n').length;

/** Text with Jinja in it. Its result has the type that Ansible gives it, with `jinja2_native` off. */
export class Template {
  readonly names: Set<string>;
  private readonly write: Writer;
  private readonly soleVariable?: string;
  private readonly keepsJson: boolean;

  constructor(readonly source: string) {
    const body = parseTemplate(source);
    const compiler = new ExpressionCompiler();
    this.write = compileBody(body, compiler);
    this.names = compiler.names;
    this.soleVariable = /^\{\{\s*(\w+)\s*\}\}\n?$/.exec(source)?.[1];
    this.keepsJson = !makesNewText(body[0]);
  }

  render(variables: Variables): Value {
    if (this.soleVariable && this.names.size > 0) {
      const value = defined(variables.get(this.soleVariable));
      if (value !== null && typeof value === 'object') return value;
      if ((value === null || numeric(value) !== undefined) && variables.isLiteral(this.soleVariable))
        return value;
    }
    const text = this.write(variables);
    const mayBeLiteral =
      /^([[{]|(True|False)$)/.test(text) && !(this.keepsJson && variables.jsonTexts.has(text));
    const value = mayBeLiteral ? literalOrText(text, { jsonWords: true }) : text;
    if (typeof value !== 'string') return value;
    return value + '\n'.repeat(Math.max(0, countFinalNewlines(this.source) - countFinalNewlines(value)));
  }
}

/** A bare expression, as `when` takes it. */
export class Condition {
  readonly names: Set<string>;
  private readonly evaluate: StrictExpression;

  constructor(readonly source: string) {
    const body = parseTemplate(`{% if ${source} %}{% endif %}`);
    if (body.length !== 1 || body[0].type !== 'If') throw new TemplateError('it is not one expression');
    const compiler = new ExpressionCompiler();
    this.evaluate = compiler.strict(body[0].test);
    this.names = compiler.names;
  }

  holds(variables: Variables): boolean {
    try {
      return isTruthy(this.evaluate(variables));
    } catch (error) {
      if (!(error instanceof TemplateError)) throw error;
      // Ansible forgives an undefined variable wherever the condition also tests whether it is defined.
      const variable = error instanceof Undefined ? error.variable : undefined;
      const test = variable && new RegExp(`\\b${variable}\\s+is\\s+(not\\s+)?(un)?defined`).exec(this.source);
      if (test) return Boolean(test[1]) !== Boolean(test[2]);
      throw new TemplateError(
        `The conditional check '${this.source}' failed. The error was: ${error.message}`,
      );
    }
  }
}
