import { nearestName } from '@factotum/graph';
import { MAX_NESTING } from '../limits.js';
import { FILTERS, METHODS, TESTS, type Builtin } from './builtins.js';
import { COMPARISONS, member, OPERATORS, slice } from './operators.js';
import type { Binary, Call, Identifier, Member, Syntax } from './syntax.js';
import { defined, isTruthy, TemplateError, toText, Undefined, type Value } from './value.js';

export interface Variables {
  get(name: string): Value | Undefined;
  /** Whether the variable was given as a value, and not as a template. */
  isLiteral(name: string): boolean;
  /** What `to_json` has given so far. Ansible marks such text, and never reads it back as a list or a mapping. */
  readonly jsonTexts: Set<Value>;
}
export type Expression = (variables: Variables) => Value | Undefined;
export type StrictExpression = (variables: Variables) => Value;

/** What `a if b` gives when `b` is false: undefined to `default`, yet empty when printed. */
export const NOTHING = new Undefined('an inline "if" was false and has no "else"');

const CONSTANTS = new Map<string, Value>(
  Object.entries({ true: true, True: true, false: false, False: false, none: null, None: null }),
);
/** Jinja finds a mapping's method before its key of the same name. */
const DICT_METHODS = /^(clear|copy|fromkeys|get|items|keys|pop|popitem|setdefault|update|values)$/;

function unsupported(kind: string, name: string, known: Iterable<string>): never {
  const nearest = nearestName(name, known);
  throw new TemplateError(
    `the ${kind} "${name}" is not supported${nearest ? ` (did you mean "${nearest}"?)` : ''}`,
  );
}

/** Turns syntax into functions with Python's semantics, and refuses all that it cannot evaluate as Ansible does. */
export class ExpressionCompiler {
  /** The variables that the compiled expressions read. */
  readonly names = new Set<string>();
  private depth = 0;

  strict(node: Syntax): StrictExpression {
    const expression = this.compile(node);
    return (variables) => defined(expression(variables));
  }

  compile(node: Syntax): Expression {
    if (++this.depth > MAX_NESTING) throw new TemplateError(`it is nested more than ${MAX_NESTING} deep`);
    const expression = this.compileNode(node);
    this.depth--;
    return expression;
  }

  private compileNode(node: Syntax): Expression {
    switch (node.type) {
      case 'StringLiteral':
      case 'FloatLiteral':
        return () => node.value;
      case 'IntegerLiteral':
        if (!Number.isSafeInteger(node.value))
          throw new TemplateError('an integer this large must be a variable');
        return () => BigInt(node.value);
      case 'Identifier':
        if (CONSTANTS.has(node.value)) return () => CONSTANTS.get(node.value)!;
        this.names.add(node.value);
        return (variables) => variables.get(node.value);
      case 'ArrayLiteral': {
        const items = node.value.map((item) => this.strict(item));
        return (variables) => items.map((item) => item(variables));
      }
      case 'ObjectLiteral': {
        const entries = [...node.value].map(([key, value]) => [this.strict(key), this.strict(value)]);
        return (variables) =>
          new Map(entries.map(([key, value]) => [asKey(key(variables)), value(variables)]));
      }
      case 'MemberExpression':
        return this.member(node);
      case 'CallExpression':
        return this.call(node);
      case 'FilterExpression':
        return this.filter(node.operand, node.filter);
      case 'BinaryExpression':
        return this.binary(node);
      case 'TestExpression': {
        const test = TESTS.get(node.test.value) ?? unsupported('test', node.test.value, TESTS.keys());
        const operand = this.compile(node.operand);
        return (variables) => test(operand(variables)) !== node.negate;
      }
      case 'UnaryExpression': {
        const operand = this.strict(node.argument);
        if (node.operator.value === 'not') return (variables) => !isTruthy(operand(variables));
        return (variables) =>
          OPERATORS['*'](OPERATORS['-'](operand(variables), 0n), BigInt(`${node.operator.value}1`));
      }
      case 'SelectExpression':
        return this.choice(node.test, node.lhs);
      case 'Ternary':
        return this.choice(node.condition, node.trueExpr, node.falseExpr);
      case 'TupleLiteral':
        throw new TemplateError('a tuple is supported only after "in"; write a list');
      default:
        throw new TemplateError(
          `Jinja's "${node.type.replace(/Statement|Expression/, '').toLowerCase()}" is not supported`,
        );
    }
  }

  private choice(condition: Syntax, whenTrue: Syntax, whenFalse?: Syntax): Expression {
    const [test, yes] = [this.strict(condition), this.compile(whenTrue)];
    const no = whenFalse ? this.compile(whenFalse) : () => NOTHING;
    return (variables) => (isTruthy(test(variables)) ? yes : no)(variables);
  }

  private member({ object, property, computed }: Member): Expression {
    const owner = this.compile(object);
    if (property.type === 'SliceExpression') {
      if (property.step) throw new TemplateError('a slice with a step is not supported');
      const bounds = [property.start, property.stop].map((bound) =>
        bound ? this.strict(bound) : () => null,
      );
      return (variables) => {
        const value = owner(variables);
        return value instanceof Undefined
          ? value
          : slice(
              value,
              bounds.map((bound) => bound(variables)),
            );
      };
    }
    if (computed || property.type !== 'Identifier') {
      const key = this.strict(property);
      return (variables) => member(owner(variables), key(variables));
    }
    const name = property.value;
    if (DICT_METHODS.test(name))
      throw new TemplateError(`".${name}" is a method to Ansible; write ['${name}'] for the key`);
    return (variables) => member(owner(variables), name);
  }

  private call({ callee, args }: Call): Expression {
    if (callee.type === 'MemberExpression' && !callee.computed && callee.property.type === 'Identifier') {
      const name = callee.property.value;
      return this.apply(
        name,
        METHODS.get(name) ?? unsupported('method', name, METHODS.keys()),
        callee.object,
        args,
      );
    }
    if (callee.type !== 'Identifier') throw new TemplateError('this call is not supported');
    if (callee.value !== 'lookup') unsupported('function', callee.value, []);
    if (
      args.length !== 2 ||
      args[0].type !== 'StringLiteral' ||
      !/^(ansible\.builtin\.)?env$/.test(args[0].value)
    ) {
      throw new TemplateError(`of the lookups, only lookup('env', name) is supported`);
    }
    const name = this.strict(args[1]);
    return (variables) => {
      const key = toText(name(variables));
      return Object.hasOwn(process.env, key) ? process.env[key]! : '';
    };
  }

  private filter(operand: Syntax, filter: Identifier | Call | Member): Expression {
    const [callee, args] = filter.type === 'CallExpression' ? [filter.callee, filter.args] : [filter, []];
    if (callee.type !== 'Identifier')
      throw new TemplateError("put parentheses round a filter to use its result's parts");
    const name = callee.value;
    if (name !== 'default' && name !== 'd') {
      return this.apply(
        name,
        FILTERS.get(name) ?? unsupported('filter', name, ['default', ...FILTERS.keys()]),
        operand,
        args,
      );
    }
    const subject = this.compile(operand);
    const [fallback = () => '', ifFalse = () => false] = this.bind(
      name,
      ['default_value', 'boolean'],
      0,
      args,
    );
    return (variables) => {
      const value = subject(variables);
      const missing =
        value instanceof Undefined || (isTruthy(defined(ifFalse(variables))) && !isTruthy(value));
      return missing ? fallback(variables) : value;
    };
  }

  private apply(
    name: string,
    { parameters, required, apply }: Builtin,
    operand: Syntax,
    args: Syntax[],
  ): Expression {
    const subject = this.strict(operand);
    const bound = this.bind(name, parameters, required, args);
    return (variables) => {
      const result = apply(subject(variables), ...bound.map((argument) => defined(argument(variables))));
      if (name === 'to_json') variables.jsonTexts.add(result);
      return result;
    };
  }

  private bind(name: string, parameters: string[], required: number, args: Syntax[]): Expression[] {
    const bound: Expression[] = [];
    const refuse = (): never => {
      throw new TemplateError(`"${name}" is supported only as ${name}(${parameters.join(', ')})`);
    };
    args.forEach((argument, position) => {
      const named = argument.type === 'KeywordArgumentExpression';
      const index = named ? parameters.indexOf(argument.key.value) : position;
      if (!(index in parameters) || index in bound) refuse();
      bound[index] = this.compile(named ? argument.value : argument);
    });
    if (parameters.slice(0, required).some((_, index) => !(index in bound))) refuse();
    return bound;
  }

  private binary(node: Binary): Expression {
    const { operator, left, right } = node;
    const symbol = operator.value;
    const earlier = left.type === 'BinaryExpression' ? left : undefined;
    // The parser makes a token of its own for `not in`, which has no depth.
    const grouped = earlier && earlier.operator.depth > operator.depth;
    if (earlier && !grouped && symbol in COMPARISONS && earlier.operator.value in COMPARISONS) {
      if ([symbol, earlier.operator.value].includes('not in'))
        throw new TemplateError('"not in" cannot be compared further');
      // `a < b < c` means `a < b and b < c`.
      return this.binary({
        ...node,
        operator: { ...operator, value: 'and' },
        right: { ...node, left: earlier.right },
      });
    }
    // Jinja binds `~` tighter than `+` and `-`; the parser does not.
    if (earlier && !grouped && symbol === '~') {
      const rotated = bindTighter(node);
      if (rotated.operator.value !== '~') return this.binary(rotated);
    }
    const first = this.strict(left);
    if (symbol === 'and' || symbol === 'or') {
      const second = this.compile(right);
      return (variables) => {
        const value = first(variables);
        return isTruthy(value) === (symbol === 'or') ? value : second(variables);
      };
    }
    if (symbol === '%' && left.type === 'StringLiteral')
      throw new TemplateError('formatting with "%" is not supported');
    const isTupleOfChoices = symbol.endsWith('in') && right.type === 'TupleLiteral';
    const second = this.strict(isTupleOfChoices ? { ...right, type: 'ArrayLiteral' } : right);
    return (variables) => OPERATORS[symbol](first(variables), second(variables));
  }
}

/** Regroups `(a + b) ~ c`, where the parentheses are the parser's alone, as `a + (b ~ c)`. */
function bindTighter(node: Binary): Binary {
  if (node.operator.value !== '~' || node.left.type !== 'BinaryExpression') return node;
  if (node.left.operator.depth > node.operator.depth) return node;
  const left = bindTighter(node.left);
  if (left.operator.value !== '+' && left.operator.value !== '-') return node;
  return { ...left, right: { ...node, left: left.right } };
}

function asKey(value: Value): Exclude<Value, object> {
  if (value !== null && typeof value === 'object')
    throw new TemplateError('a key cannot be a list or a mapping');
  return value;
}
