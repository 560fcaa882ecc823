import type TS from 'typescript';
import { dottedName, literalName, perNode } from './nodes.js';
import { ts } from './typescript.js';

type Declarations = ReadonlyMap<string, TS.Node[]>;
const NONE: Declarations = new Map();

/** The values that a node itself declares, by name. Enums and namespaces can have several declarations. */
export function declarationsIn(node: TS.Node): Declarations {
  return declarersIn(node) ? indexDeclarations(node) : NONE;
}

/** The children that may declare something, for a node that is a scope. */
function declarersIn(node: TS.Node): readonly TS.Node[] | undefined {
  if (ts.isSourceFile(node) || ts.isBlock(node) || ts.isModuleBlock(node) || ts.isCaseOrDefaultClause(node)) {
    return node.statements;
  }
  if (ts.isFunctionLike(node)) return node.parameters;
  if (ts.isEnumDeclaration(node)) return node.members;
  if (ts.isCatchClause(node)) return node.variableDeclaration && [node.variableDeclaration];
  const isLoop = ts.isForStatement(node) || ts.isForOfStatement(node) || ts.isForInStatement(node);
  return isLoop && node.initializer ? [node.initializer] : undefined;
}

const indexDeclarations = perNode((scope: TS.Node): Declarations => {
  const declarations = new Map<string, TS.Node[]>();
  const declare = (node: TS.Node & { name?: TS.Node }): void => {
    if (node.name && (ts.isObjectBindingPattern(node.name) || ts.isArrayBindingPattern(node.name))) {
      node.name.elements.forEach(declare);
      return;
    }
    const name = literalName(node.name);
    if (name !== undefined && !declarations.get(name)?.push(node)) declarations.set(name, [node]);
  };
  for (const node of declarersIn(scope)!) {
    if (ts.isVariableStatement(node)) node.declarationList.declarations.forEach(declare);
    else if (ts.isVariableDeclarationList(node)) node.declarations.forEach(declare);
    else if (ts.isImportDeclaration(node)) importedBindings(node).forEach(declare);
    else if (!ts.isInterfaceDeclaration(node) && !ts.isTypeAliasDeclaration(node)) declare(node);
  }
  return declarations;
});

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

/** The specifier of the import that declares `a`, for the expression `a` or `a.b.c`. */
export function importedFrom(node: TS.Node): TS.Expression | undefined {
  const [declaration] = lookUp(dottedName(node)?.split('.')[0] ?? '', node);
  return ts.findAncestor(declaration, ts.isImportDeclaration)?.moduleSpecifier;
}

/** Whether an identifier reads a variable, rather than naming a property, a declaration or a type. */
export function isValueReference(identifier: TS.Identifier): boolean {
  const parent = identifier.parent as TS.Node & { name?: TS.Node; propertyName?: TS.Node };
  if (ts.isShorthandPropertyAssignment(parent)) return true;
  if (parent.name === identifier || parent.propertyName === identifier) return false;
  return !ts.isTypeNode(parent) && !ts.isQualifiedName(parent);
}
