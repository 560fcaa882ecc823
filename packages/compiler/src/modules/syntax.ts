import type TS from 'typescript';
import { ts } from '../typescript.js';

/** Visits every node below `root` in source order, with no recursion. Returning `false` skips a node's children. */
export function walk(root: TS.Node, visit: (node: TS.Node) => boolean | void): void {
  const pending = [root];
  const children: TS.Node[] = [];
  const collect = (child: TS.Node): void => void children.push(child);
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (visit(node) === false) continue;
    ts.forEachChild(node, collect);
    while (children.length > 0) pending.push(children.pop()!);
  }
}

/** The innermost node that covers an offset. */
export function nodeAt(file: TS.SourceFile, offset: number): TS.Node {
  const covering = (child: TS.Node): TS.Node | undefined =>
    child.pos <= offset && offset < child.end ? child : undefined;
  let node: TS.Node = file;
  for (let child; (child = ts.forEachChild(node, covering));) node = child;
  return node;
}

export function hasModifier(node: TS.Node, kind: TS.SyntaxKind): boolean {
  return ts.canHaveModifiers(node) && (node.modifiers?.some((modifier) => modifier.kind === kind) ?? false);
}

export function isStatic(member: TS.Node): boolean {
  return hasModifier(member, ts.SyntaxKind.StaticKeyword);
}

type Wrapper = TS.Node & { expression: TS.Expression };

/** Parentheses and type syntax, which leave a value as it is. */
export function isWrapper(node: TS.Node): node is Wrapper {
  return (
    ts.isParenthesizedExpression(node) ||
    ts.isAssertionExpression(node) ||
    ts.isSatisfiesExpression(node) ||
    ts.isNonNullExpression(node) ||
    ts.isExpressionWithTypeArguments(node)
  );
}

export function unwrap(node: TS.Node): TS.Node {
  while (isWrapper(node)) node = node.expression;
  return node;
}

export type Access = TS.PropertyAccessExpression | TS.ElementAccessExpression;

export function isAccess(node: TS.Node): node is Access {
  return ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node);
}

/** `a.b.c` as text, for an expression that is only that. */
export function dottedName(node: TS.Node): string | undefined {
  const parts: string[] = [];
  for (; ts.isPropertyAccessExpression(node); node = node.expression) parts.unshift(node.name.text);
  return ts.isIdentifier(node) ? [node.text, ...parts].join('.') : undefined;
}

/** A member's name, unless it is computed from something other than a literal. */
export function literalName(name: TS.Node | undefined): string | undefined {
  if (!name) return undefined;
  if (ts.isComputedPropertyName(name))
    return ts.isStringLiteralLike(name.expression) ? name.expression.text : undefined;
  return ts.isMemberName(name) || ts.isLiteralExpression(name) ? name.text : undefined;
}

const MAX_EXCERPT_LENGTH = 48;

/** A node's code on one short line, for messages. */
export function excerpt(node: TS.Node): string {
  const text = node.getText().replace(/\s+/g, ' ');
  return `\`${text.length > MAX_EXCERPT_LENGTH ? `${text.slice(0, MAX_EXCERPT_LENGTH)}…` : text}\``;
}

/** Caches a fact about a node for as long as its tree lives. */
export function perNode<Key extends TS.Node, Fact>(compute: (node: Key) => Fact): (node: Key) => Fact {
  const facts = new WeakMap<Key, Fact>();
  return (node) => {
    if (!facts.has(node)) facts.set(node, compute(node));
    return facts.get(node)!;
  };
}
