// The places at which JavaScript itself decides on a value.
import type { AnyNode, CallExpression } from 'acorn';

const COMPARISONS = ['===', '!==', '==', '!=', 'instanceof'];
const TESTING_FUNCTIONS = /^(Boolean|Object\.is|(Array|Number)\.is\w+)$/;

/** Gives the operands that `node` tests. To ask whether there is a value at all is no test. */
export function testedBy(node: AnyNode, parent: AnyNode | undefined, text: string): AnyNode[] {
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
      return node.operator === '!' || (node.operator === 'typeof' && !asksIfMissing(parent))
        ? [node.argument]
        : [];
    case 'BinaryExpression':
      return COMPARISONS.includes(node.operator) && !asksIfMissing(node) ? [node.left, node.right] : [];
    case 'CallExpression':
      return testedByCall(node, text);
    default:
      return [];
  }
}

function testedByCall({ callee, arguments: values }: CallExpression, text: string): AnyNode[] {
  const isTest = TESTING_FUNCTIONS.test(text.slice(callee.start, callee.end));
  return isTest ? values.filter(({ type }) => type !== 'SpreadElement') : [];
}

/** A minifier writes `void 0` for undefined, and `typeof x > "u"`. */
function asksIfMissing(node: AnyNode | undefined): boolean {
  if (node?.type !== 'BinaryExpression') return false;
  return [node.left, node.right].some(
    (side) =>
      (side.type === 'Identifier' && side.name === 'undefined') ||
      (side.type === 'UnaryExpression' && side.operator === 'void') ||
      (side.type === 'Literal' &&
        (side.value === 'undefined' || (side.value === 'u' && /[<>]/.test(node.operator)))),
  );
}
