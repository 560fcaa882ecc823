// A branch's JavaScript runs once, while the program is written, whichever way the program later goes.
import type { AnyNode } from 'acorn';
import { full } from 'acorn-walk';
import { isNative, parseFunction, sourceOf } from './function-source.js';

function rootsOf(target: AnyNode | null | undefined): string[] {
  switch (target?.type) {
    case 'Identifier':
      return [target.name];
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
  if (node.type === 'VariableDeclarator') return rootsOf(node.id);
  if (node.type === 'CatchClause') return rootsOf(node.param);
  return 'params' in node ? node.params.flatMap(rootsOf) : [];
}

function writtenBy(node: AnyNode): string[] {
  if (node.type === 'AssignmentExpression') return rootsOf(node.left);
  if (node.type === 'UpdateExpression') return rootsOf(node.argument);
  if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return [];
  const { object, property } = node.callee;
  return property.type === 'Identifier' && property.name === 'push' ? rootsOf(object) : [];
}

/** Gives a variable from outside the branch that its own code changes. */
export function findOuterWrite(branch: object): string | undefined {
  if (isNative(branch)) return undefined;
  const nodes: AnyNode[] = [];
  full(parseFunction(sourceOf(branch)).tree, (node) => nodes.push(node));
  const own = new Set(nodes.flatMap(declaredBy));
  return nodes.flatMap(writtenBy).find((name) => !own.has(name));
}
