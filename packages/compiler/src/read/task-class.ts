import type TS from 'typescript';
import type { Evaluator } from '../evaluate/index.js';
import { baseOf, classesIn, hasModifier, isStruct, ts } from '../syntax/index.js';
import { hookOf } from './hooks.js';

/** Why a class cannot be a task, and what to do, if it cannot. */
export function unfitness(node: TS.ClassLikeDeclaration): [problem: string, fix: string] | undefined {
  if (isStruct(node)) return ['a struct', 'Move @Launcher and onLaunch to a class.'];
  if (!ts.isClassDeclaration(node)) return ['a class expression', 'Write it as: export class Name { … }.'];
  if (!ts.isSourceFile(node.parent)) return ['a nested class', 'Move it to the top level of its file.'];
  if (hasModifier(node, ts.SyntaxKind.AbstractKeyword) || hasModifier(node, ts.SyntaxKind.DeclareKeyword)) {
    return ['an abstract class', 'Move @Launcher to a class that extends it.'];
  }
  return undefined;
}

/** Whether a class could be a task: it, a base or a mixin that it is made of has an `onLaunch`. */
export function lacksOnlyLauncher(node: TS.ClassLikeDeclaration, { evaluate }: Evaluator): boolean {
  if (isStruct(node) || hasModifier(node, ts.SyntaxKind.AbstractKeyword)) return false;
  const reached = new Set<TS.Node>([node]);
  for (const each of reached) {
    if (ts.isClassLike(each) ? hookOf([each], 'onLaunch') : each.getText().includes('onLaunch')) return true;
    const inner = classesIn(each.getSourceFile()).filter(({ pos }) => pos >= each.pos && pos < each.end);
    const call = ts.isCallExpression(each) ? [each.expression, ...each.arguments] : [];
    for (const value of [...inner.flatMap((part) => baseOf(part) ?? []), ...call].map(evaluate)) {
      if (value.kind === 'libraryTask') return true;
      if ('node' in value) reached.add(value.node);
    }
  }
  return false;
}

export function isPublic(member: TS.Declaration): boolean {
  return !(ts.getCombinedModifierFlags(member) & ts.ModifierFlags.NonPublicAccessibilityModifier);
}

/** Whether `new Class()` would not compile. `classes` is the class and its bases. */
export function needsArguments(classes: TS.ClassLikeDeclaration[]): boolean {
  const constructors = classes.map(({ members }) => members.filter(ts.isConstructorDeclaration));
  const declared = constructors.find((list) => list.length > 0);
  if (!declared) return false;
  // With overloads, callers see those and not the implementation.
  const signatures = declared.length > 1 ? declared.filter(({ body }) => !body) : declared;
  return signatures.every(
    (signature) =>
      !isPublic(signature) ||
      signature.parameters.some((each) => !each.questionToken && !each.initializer && !each.dotDotDotToken),
  );
}
