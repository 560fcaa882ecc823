// A branch's JavaScript runs once, while the program is written, whichever way the program later goes.
import type { AnyNode } from 'acorn';
import { nodesOf, sourceOf } from './function-source.js';

function rootsOf(target: AnyNode | null | undefined): string[] {
  switch (target?.type) {
    case 'Identifier':
      return [target.name];
    case 'ThisExpression':
      return ['this'];
    case 'MemberExpression':
      return rootsOf(target.object);
    case 'ObjectPattern':
      return target.properties.flatMap((part) => rootsOf(part.type === 'Property' ? part.value : part));
    case 'ArrayPattern':
      return target.elements.flatMap(rootsOf);
    case 'AssignmentPattern':
      return rootsOf(target.left);
    case 'RestElement':
      return rootsOf(target.argument);
    default:
      return [];
  }
}

function declaredBy(node: AnyNode): string[] {
  if (node.type === 'CatchClause') return rootsOf(node.param);
  const own = 'id' in node ? rootsOf(node.id) : [];
  return 'params' in node ? [...own, ...node.params.flatMap(rootsOf)] : own;
}

function writtenBy(node: AnyNode): string[] {
  if (node.type === 'AssignmentExpression') return rootsOf(node.left);
  return node.type === 'UpdateExpression' ? rootsOf(node.argument) : [];
}

/** Gives a variable from outside a branch that its own code assigns to. No trial shows one that outlasts the body. */
export function findOuterWrite(branches: object[]): string | undefined {
  return [...new Set(branches.map(sourceOf))].map(nodesOf).flatMap((nodes) => {
    const own = new Set(nodes.flatMap(declaredBy));
    return nodes.flatMap(writtenBy).filter((name) => !own.has(name));
  })[0];
}
