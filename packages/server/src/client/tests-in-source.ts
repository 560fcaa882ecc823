// The places at which JavaScript itself decides on a value.
import type { AnyNode, CallExpression } from 'acorn';
import { nodesOf, sourceOf } from './function-source.js';

const COMPARISONS = ['===', '!==', '==', '!=', 'instanceof'];
const MADE_UP = [undefined, 'Literal', 'TemplateLiteral', 'ObjectExpression'];
/** Each costs a call of the body. */
const MOST_LITERALS = 32;

/** Gives the operands that `node` tests. */
export function testedBy(node: AnyNode): AnyNode[] {
  switch (node.type) {
    case 'IfStatement':
    case 'ConditionalExpression':
    case 'WhileStatement':
    case 'DoWhileStatement':
    case 'ForStatement':
      return node.test ? [node.test] : [];
    case 'SwitchStatement':
      return [node.discriminant, ...node.cases.flatMap(({ test }) => test ?? [])];
    case 'LogicalExpression':
      return [node.left];
    case 'UnaryExpression':
      return node.operator === '!' ? [node.argument] : [];
    case 'BinaryExpression':
      return COMPARISONS.includes(node.operator) ? [node.left, node.right] : [];
    case 'CallExpression':
      return isCallOfObjectIs(node) ? node.arguments.filter(({ type }) => type !== 'SpreadElement') : [];
    default:
      return [];
  }
}

/** Gives the `x` of `typeof x === 'undefined'`. Trials show what any other `typeof` decides. */
export function soughtByTypeof(node: AnyNode): AnyNode | undefined {
  const operands = testedBy(node);
  if (!operands.some((operand) => operand.type === 'Literal' && operand.value === 'undefined'))
    return undefined;
  return operands.flatMap((operand) =>
    operand.type === 'UnaryExpression' && operand.operator === 'typeof' ? operand.argument : [],
  )[0];
}

/** As a function does that means to leave early: it returns nothing, or a value that it makes up. */
export function endsWithReturn(code: object): boolean {
  const own = nodesOf(sourceOf(code)).find((node) => node.start === 1 && 'params' in node);
  const body = own && 'params' in own ? own.body : undefined;
  const last = body?.type === 'BlockStatement' ? body.body.at(-1) : undefined;
  return last?.type === 'ReturnStatement' && MADE_UP.includes(last.argument?.type);
}

/** The first plain values that a function compares something with. */
export function comparedLiterals(code: object): unknown[] {
  const operands = nodesOf(sourceOf(code)).flatMap(testedBy);
  const literals = operands.flatMap((operand) => (operand.type === 'Literal' ? [operand.value] : []));
  return [...new Set(literals)].slice(0, MOST_LITERALS);
}

const isCallOfObjectIs = ({ callee }: CallExpression): boolean =>
  callee.type === 'MemberExpression' && isNamed(callee.object, 'Object') && isNamed(callee.property, 'is');

const isNamed = (node: AnyNode, name: string): boolean => node.type === 'Identifier' && node.name === name;
