import type TS from 'typescript';
import { dottedName, isAccess, isWrapper, perNode, unwrap, walk } from '../modules/syntax.js';
import { ts } from '../typescript.js';

const MUTATING_METHOD = /^(?:push|pop|shift|unshift|splice|fill|copyWithin|sort|reverse)$/;
const MUTATING_FUNCTION = /^(?:Object\.(?:assign|definePropert(?:y|ies))|Reflect\.(?:set|deleteProperty))$/;

/** The expressions whose content a file changes in place: `a.list` for `a.list.push(x)`, by their first name. */
export const mutationsIn: (file: TS.SourceFile) => Map<string, TS.Node[]> = perNode((file) => {
  const mutations = new Map<string, TS.Node[]>();
  walk(file, (node) => {
    const target = changedBy(node);
    if (!target) return;
    let root = target;
    while (isAccess(root) || isWrapper(root)) root = root.expression;
    if (!ts.isIdentifier(root)) return;
    if (!mutations.has(root.text)) mutations.set(root.text, []);
    mutations.get(root.text)!.push(target);
  });
  return mutations;
});

function changedBy(node: TS.Node): TS.Node | undefined {
  if (ts.isCallExpression(node)) {
    const callee = node.expression;
    if (!ts.isPropertyAccessExpression(callee)) return undefined;
    if (MUTATING_METHOD.test(callee.name.text)) return callee.expression;
    return MUTATING_FUNCTION.test(dottedName(callee) ?? '') ? node.arguments[0] : undefined;
  }
  const written = writtenBy(node);
  const member = written && unwrap(written);
  return member && isAccess(member) ? member.expression : undefined;
}

function writtenBy(node: TS.Node): TS.Node | undefined {
  const { FirstAssignment, LastAssignment, PlusPlusToken, MinusMinusToken } = ts.SyntaxKind;
  if (ts.isBinaryExpression(node)) {
    const operator = node.operatorToken.kind;
    return operator >= FirstAssignment && operator <= LastAssignment ? node.left : undefined;
  }
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) {
    return node.operator === PlusPlusToken || node.operator === MinusMinusToken ? node.operand : undefined;
  }
  return ts.isDeleteExpression(node) ? node.expression : undefined;
}
