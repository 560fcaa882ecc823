import type TS from 'typescript';
import { ts } from '../typescript.js';
import { literalName, perNode } from './syntax.js';

/** The values that a node itself declares, by name. Enums and namespaces can have several declarations. */
export const declarationsIn: (scope: TS.Node) => Map<string, TS.Node[]> = perNode((scope) => {
  const declarations = new Map<string, TS.Node[]>();
  const declare = (node: TS.Node & { name?: TS.Node }): void => {
    if (node.name && (ts.isObjectBindingPattern(node.name) || ts.isArrayBindingPattern(node.name))) {
      node.name.elements.forEach(declare);
      return;
    }
    const name = literalName(node.name);
    if (name !== undefined) declarations.set(name, [...(declarations.get(name) ?? []), node]);
  };

  if (
    ts.isSourceFile(scope) ||
    ts.isBlock(scope) ||
    ts.isModuleBlock(scope) ||
    ts.isCaseOrDefaultClause(scope)
  ) {
    for (const statement of scope.statements) {
      if (ts.isVariableStatement(statement)) statement.declarationList.declarations.forEach(declare);
      else if (ts.isImportDeclaration(statement)) importedBindings(statement).forEach(declare);
      else if (declaresValue(statement)) declare(statement);
    }
  } else if (ts.isFunctionLike(scope)) scope.parameters.forEach(declare);
  else if (ts.isEnumDeclaration(scope)) scope.members.forEach(declare);
  else if (ts.isCatchClause(scope)) {
    if (scope.variableDeclaration) declare(scope.variableDeclaration);
  } else if (ts.isForStatement(scope) || ts.isForOfStatement(scope) || ts.isForInStatement(scope)) {
    if (scope.initializer && ts.isVariableDeclarationList(scope.initializer)) {
      scope.initializer.declarations.forEach(declare);
    }
  }
  return declarations;
});

function declaresValue(statement: TS.Statement): boolean {
  return (
    ts.isClassDeclaration(statement) ||
    ts.isFunctionDeclaration(statement) ||
    ts.isEnumDeclaration(statement) ||
    ts.isModuleDeclaration(statement) ||
    ts.isImportEqualsDeclaration(statement)
  );
}

function importedBindings({ importClause }: TS.ImportDeclaration): TS.Node[] {
  if (!importClause) return [];
  const bindings = importClause.namedBindings;
  if (!bindings) return [importClause];
  return [importClause, ...(ts.isNamespaceImport(bindings) ? [bindings] : bindings.elements)];
}

/** The declarations that a name refers to at a place, or none for a global. */
export function lookUp(name: string, from: TS.Node): TS.Node[] {
  for (let scope: TS.Node | undefined = from.parent; scope; scope = scope.parent) {
    const found = declarationsIn(scope).get(name);
    if (found) return found;
  }
  return [];
}

/** Whether an identifier reads a variable, rather than naming a property, a declaration or a type. */
export function isValueReference(identifier: TS.Identifier): boolean {
  const parent = identifier.parent as TS.Node & { name?: TS.Node; propertyName?: TS.Node };
  if (ts.isShorthandPropertyAssignment(parent)) return true;
  if (parent.name === identifier || parent.propertyName === identifier) return false;
  return !ts.isTypeNode(parent) && !ts.isQualifiedName(parent);
}
