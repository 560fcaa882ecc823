import type TS from 'typescript';
import { dottedName, identifiersNamed, isAccess, unwrap, wholeReference } from '../modules/syntax.js';
import { ts } from '../typescript.js';

const MUTATING_METHOD = /^(?:push|pop|shift|unshift|splice|fill|copyWithin|sort|reverse)$/;
const MUTATING_FUNCTION = /^(?:Object\.(?:assign|definePropert(?:y|ies))|Reflect\.(?:set|deleteProperty))$/;

/** The expressions that start with `name` and whose content a file changes in place: `a.list` for `a.list.push(x)`. */
export function mutationsOf(name: string, file: TS.SourceFile): TS.Node[] {
  return identifiersNamed(file, name).flatMap(
    (identifier) => changedThrough(wholeReference(identifier)) ?? [],
  );
}

function changedThrough(reference: TS.Node): TS.Node | undefined {
  const { parent } = reference;
  const member = unwrap(reference);
  if (!ts.isCallExpression(parent))
    return isAccess(member) && isWritten(reference) ? member.expression : undefined;
  if (parent.expression !== reference) {
    return parent.arguments[0] === reference && MUTATING_FUNCTION.test(dottedName(parent.expression) ?? '')
      ? reference
      : undefined;
  }
  return ts.isPropertyAccessExpression(member) && MUTATING_METHOD.test(member.name.text)
    ? member.expression
    : undefined;
}

function isWritten(reference: TS.Node): boolean {
  const { FirstAssignment, LastAssignment, PlusPlusToken, MinusMinusToken } = ts.SyntaxKind;
  const { parent } = reference;
  if (ts.isBinaryExpression(parent)) {
    const operator = parent.operatorToken.kind;
    return parent.left === reference && operator >= FirstAssignment && operator <= LastAssignment;
  }
  if (ts.isPrefixUnaryExpression(parent) || ts.isPostfixUnaryExpression(parent)) {
    return parent.operator === PlusPlusToken || parent.operator === MinusMinusToken;
  }
  return ts.isDeleteExpression(parent);
}
