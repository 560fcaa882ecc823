// The places at which JavaScript itself decides on a value.
import type { AnyNode, CallExpression } from 'acorn';
import { nodesOf, sourceOf } from './function-source.js';

const COMPARISONS = ['===', '!==', '==', '!=', 'instanceof'];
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

/** The first plain values that a function compares something with. */
export function comparedLiterals(code: object): unknown[] {
  const operands = nodesOf(sourceOf(code)).flatMap(testedBy);
  const literals = operands.flatMap((operand) => (operand.type === 'Literal' ? [operand.value] : []));
  return [...new Set(literals)].slice(0, MOST_LITERALS);
}

const isCallOfObjectIs = ({ callee }: CallExpression): boolean =>
  callee.type === 'MemberExpression' && isNamed(callee.object, 'Object') && isNamed(callee.property, 'is');

const isNamed = (node: AnyNode, name: string): boolean => node.type === 'Identifier' && node.name === name;
