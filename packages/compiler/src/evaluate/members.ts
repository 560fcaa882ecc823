import type TS from 'typescript';
import { isStatic, literalName, perNode } from '../syntax/index.js';
import { primitive, type Evaluate, type Value } from './value.js';

/** A class's own static members, by name. */
export const staticMembersOf: (node: TS.ClassLikeDeclaration) => Map<string | undefined, TS.ClassElement> =
  perNode(
    (node) => new Map(node.members.filter(isStatic).map((member) => [literalName(member.name), member])),
  );

export function evaluateEnumMember(node: TS.EnumMember, evaluate: Evaluate): Value {
  if (node.initializer) return evaluate(node.initializer);
  const earlier = node.parent.members.slice(0, node.parent.members.indexOf(node));
  const start = earlier.findLastIndex(({ initializer }) => initializer);
  const first = start < 0 ? primitive(-1) : evaluate(earlier[start]);
  return first.kind === 'primitive' ? primitive(Number(first.value) + earlier.length - start) : first;
}
