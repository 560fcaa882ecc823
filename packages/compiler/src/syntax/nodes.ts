import type TS from 'typescript';
import { ts } from './typescript.js';

function isBody(node: TS.Node): boolean {
  // The names of an object's methods are evaluated with the object.
  return node.kind === ts.SyntaxKind.MethodDeclaration
    ? node.parent.kind !== ts.SyntaxKind.ObjectLiteralExpression
    : node.kind === ts.SyntaxKind.Block;
}

/**
 * Gives parents to the nodes below `root`, stopping at classes' methods and at blocks. Those are most of a file and are seldom
 * looked into, so `walk` and `nodeAt` link them on the way in.
 */
export function linkParents(root: TS.Node): void {
  if (ts.forEachChild(root, (firstChild) => firstChild)?.parent) return;
  const pending = [root];
  let parent = root;
  const link = (child: TS.Node): void => {
    (child as { parent: TS.Node }).parent = parent;
    if (!isBody(child)) pending.push(child);
  };
  while (pending.length > 0) ts.forEachChild((parent = pending.pop()!), link);
}

/** Visits every node below `root` in source order, with no recursion. Returning `false` skips a node's children. */
export function walk(root: TS.Node, visit: (node: TS.Node) => boolean | void): void {
  const pending = [root];
  const children: TS.Node[] = [];
  const collect = (child: TS.Node): void => void children.push(child);
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (visit(node) === false) continue;
    if (isBody(node)) linkParents(node);
    ts.forEachChild(node, collect);
    while (children.length > 0) pending.push(children.pop()!);
  }
}

/** Each identifier in a file that is spelled `name`. */
export function identifiersNamed(file: TS.SourceFile, name: string): TS.Identifier[] {
  // The parser gives a half-typed declaration an empty name, which would be found everywhere.
  if (name === '') return [];
  const found = new Set<TS.Identifier>();
  for (let offset = -1; (offset = file.text.indexOf(name, offset + 1)) >= 0;) {
    if (/[\w$]/.test(file.text.charAt(offset - 1) + file.text.charAt(offset + name.length))) continue;
    const node = nodeAt(file, offset);
    if (ts.isIdentifier(node) && node.text === name) found.add(node);
  }
  return [...found];
}

export function nodeAt(file: TS.SourceFile, offset: number): TS.Node {
  const covering = (child: TS.Node): TS.Node | undefined =>
    child.pos <= offset && offset < child.end ? child : undefined;
  // A file may hold thousands of statements, so lists are searched by halving.
  const coveringIn = (list: TS.NodeArray<TS.Node>): TS.Node | undefined => {
    let [low, high] = [0, list.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (list[middle].end <= offset) low = middle + 1;
      else high = middle;
    }
    return list[low] && covering(list[low]);
  };
  let node: TS.Node = file;
  for (let child; (child = ts.forEachChild(node, covering, coveringIn)); node = child)
    if (isBody(child)) linkParents(child);
  return node;
}

/** Searching the text spares a walk over the whole tree. */
export const classesIn: (file: TS.SourceFile) => TS.ClassLikeDeclaration[] = perNode((file) => [
  ...new Set(
    Array.from(file.text.matchAll(/\bclass\b/g), ({ index }) => nodeAt(file, index)).filter(ts.isClassLike),
  ),
]);

/** The expression after a class's `extends`. */
export function baseOf(node: TS.ClassLikeDeclaration): TS.Expression | undefined {
  return node.heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)?.types[0]
    ?.expression;
}

export function hasModifier(node: TS.Node, kind: TS.SyntaxKind): boolean {
  return ts.canHaveModifiers(node) && (node.modifiers?.some((modifier) => modifier.kind === kind) ?? false);
}

export function isStatic(member: TS.Node): boolean {
  return hasModifier(member, ts.SyntaxKind.StaticKeyword);
}

export const unwrap = (node: TS.Node): TS.Node => ts.skipOuterExpressions(node);

/** The whole expression that starts with a name: `a.b.c` for `a`. */
export function wholeReference(name: TS.Node): TS.Node {
  let node = name;
  while (
    (ts.isAccessExpression(node.parent) || ts.isOuterExpression(node.parent)) &&
    node.parent.expression === node
  )
    node = node.parent;
  return node;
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

/** Caches a fact on the node itself. In a WeakMap it would keep a dropped tree alive until a full collection. */
export function perNode<Key extends TS.Node, Fact>(compute: (node: Key) => Fact): (node: Key) => Fact {
  const slot = Symbol();
  return (node) => ((node as Key & { [slot]?: Fact })[slot] ??= compute(node));
}
