import { basename } from 'node:path';
import type TS from 'typescript';
import { isGenerated, isInstalled } from '../disk/index.js';
import type { Value } from '../evaluate/index.js';
import { firstSyntaxError, importedFrom, isValueReference, ts, unwrap } from '../syntax/index.js';
import { isStatic, walk, wholeReference } from '../syntax/index.js';
import { isPassedOn } from './misuses.js';
import type { Reading } from './reading.js';

/** Objects, arrays, classes and modules to look for, each with what to do where the build loses sight of it. */
export type Sought = Map<unknown, OnLoose>;
type OnLoose = (use: TS.Node, reading: Reading) => void;

const SPECIFIER = /\b(?:from|import|require)(?:[\s(]|\/\*[^*]*\*\/|\/\/.*\n)*['"`]([^'"`\n]+)/g;
const READING_CALL =
  /^(?:Object\.(?:keys|values|entries|hasOwn)|JSON\.stringify|console\.\w+)$|\.(?:get|find|launch|includes|join|map|forEach|some)$/;
const { AwaitExpression, CallExpression, ClassExpression, ThisKeyword } = ts.SyntaxKind;
const NAMELESS = [AwaitExpression, CallExpression, ClassExpression, ThisKeyword];

export const identityOf = (value: Value): unknown =>
  value.kind === 'class' ? value.node : value.kind === 'module' ? value.path : value;

/** `flags`, for `@/flags` and for `src/flags/index.ts`. */
const lastName = (path: string): string =>
  basename(path.replace(/(?:[\\/]index)?(?:\.[cm]?[jt]sx?|\.ets)?$/, ''));

/**
 * Follows values from the files in doubt through the sources and all that those import. A use is loose unless it only
 * reads the value or gives it another name. Gives each file that exports such a value, with the importers that were searched.
 */
export function findLooseUses(sought: Sought, sources: string[], reading: Reading): Record<string, string[]> {
  const { files, resolver, evaluator, output, inDoubt: homes } = reading;
  const { evaluate, imports } = evaluator;
  const importers = new Map<string, string[]>();
  const reached = new Set(sources);
  for (const path of reached) {
    if (path === output || isGenerated(files.text(path))) continue;
    for (const [, specifier] of files.text(path).matchAll(SPECIFIER)) {
      const target = resolver.resolve(specifier, path);
      if (target && !isInstalled(target)) reached.add(target);
      const key = target ?? lastName(specifier);
      if (!importers.get(key)?.push(path)) importers.set(key, [path]);
    }
  }
  // An import that leads nowhere may be a bundler's alias, so it is taken for the file of that name.
  resolver.guess = (specifier) => [...homes].find((home) => lastName(home) === lastName(specifier));

  const partsOf = (value: Value): Value[] => {
    if (value.kind === 'array') return value.items.map((part) => part.value());
    if (value.kind === 'object') return Array.from(value.members.values(), (part) => part.value());
    if (value.kind !== 'module' || !homes.has(value.path)) return [];
    return imports.exportedNames(value).flatMap((name) => imports.exported(value, name) ?? []);
  };
  const within = (value: Value): OnLoose | undefined => {
    const parts = new Map(partsOf(value).map((part) => [identityOf(part), part]));
    for (const [identity, part] of parts) {
      if (sought.has(identity)) return sought.get(identity);
      for (const inner of partsOf(part)) parts.set(identityOf(inner), inner);
    }
    return undefined;
  };
  const at = (node: TS.Node): OnLoose | undefined => {
    const value = ts.isImportCall(node) ? imports.moduleAt(node.arguments[0] ?? node) : evaluate(node);
    return sought.get(identityOf(value)) ?? within(value);
  };

  const searched: Record<string, string[]> = {};
  for (const home of homes) {
    const paths = [...new Set([home, lastName(home)].flatMap((key) => importers.get(key) ?? []))];
    for (const path of new Set([home, ...paths])) {
      const file = files.parse(path);
      walk(file, (node) => {
        if (ts.isExportDeclaration(node)) homes.add(path);
        if (ts.isTypeNode(node)) return false;
        const isName = ts.isIdentifier(node) && isValueReference(node);
        if (!isName && !NAMELESS.includes(node.kind)) return true;
        const from = isName && importedFrom(node);
        if ((from && identityOf(imports.moduleAt(from)) !== home) || !at(node)) return true;
        homes.add(path);
        let use: TS.Node = node;
        while (at(containerOf(use))) use = containerOf(use);
        if (firstSyntaxError(file) || isLoose(use, Boolean(within(evaluate(use))), reading))
          at(use)!(use, reading);
        return true;
      });
    }
    if (within({ kind: 'module', path: home, specifier: home, route: [] })) searched[home] = paths;
  }
  return searched;
}

function containerOf({ parent }: TS.Node): TS.Node {
  return ts.isObjectLiteralElement(parent) || ts.isSpreadElement(parent) ? parent.parent : parent;
}

/** `holdsMore` says that a part of the value is sought, which even a shallow copy would give away. */
function isLoose(use: TS.Node, holdsMore: boolean, { evaluator: { evaluate } }: Reading): boolean {
  const { parent } = use;
  // The search goes on under a constant's name, unless the evaluator cannot follow that.
  if (ts.isVariableDeclaration(use)) return holdsMore && /=|\.\.\./.test(use.name.getText());
  if (!ts.isExpression(use)) return ts.isPropertyDeclaration(use) && !isStatic(use);
  const onlyReads = (callee: TS.Node): boolean => !holdsMore && READING_CALL.test(callee.getText());
  if (ts.isImportCall(use)) return true;
  if (ts.isAccessExpression(parent)) {
    const whole = wholeReference(use);
    if (holdsMore && ts.isElementAccessExpression(parent)) return evaluate(parent).kind === 'unknown';
    if (unwrap(whole) !== parent) return false;
    if (ts.isCallExpression(whole.parent) && whole.parent.expression === whole)
      return !['class', 'module'].includes(evaluate(use).kind) && !onlyReads(parent);
    return ts.isAssignmentTarget(whole) || ts.isDeleteExpression(whole.parent);
  }
  if (ts.isCallExpression(parent))
    return evaluate(parent.expression).kind !== 'launcher' && !onlyReads(parent.expression);
  if (ts.isSpreadAssignment(parent) || ts.isSpreadElement(parent) || ts.isForOfStatement(parent))
    return holdsMore;
  if (ts.isBinaryExpression(parent) && /^(?:in|instanceof|[!=]==?)$/.test(parent.operatorToken.getText()))
    return false;
  const isRead = ts.isForInStatement(parent) || (ts.isNewExpression(parent) && parent.expression === use);
  return !isRead && !(containerOf(use) === parent && isPassedOn(use));
}
