import type TS from 'typescript';
import { exportsOf } from '../modules/exports.js';
import { lookUp } from '../modules/scope.js';
import { firstSyntaxError } from '../modules/source-files.js';
import { dottedName, excerpt, hasModifier, isWrapper, literalName } from '../modules/syntax.js';
import { ts } from '../typescript.js';
import { evaluateArray, evaluateKey, evaluateObject, evaluateType, partFor } from './collections.js';
import { Imports, type ModuleWorld } from './imports.js';
import { evaluateEnumMember, staticMembersOf } from './members.js';
import { mutationsOf } from './mutations.js';
import { evaluateOperator } from './operators.js';
import { describeValue, primitive, reachedThrough, unknown, type Part, type Value } from './value.js';

const MAX_DEPTH = 400;
const GLOBAL_CONSTANTS = new Map<string, Value>([
  ['undefined', primitive(undefined)],
  ['Infinity', primitive(Infinity)],
  ['NaN', primitive(NaN)],
]);

/** Works out the values of expressions from syntax trees, without running any code. */
export class Evaluator {
  readonly imports: Imports;
  /** Whether some file changes a constant in place, which bears on every file that is read after it. */
  hasSeenChange = false;
  private readonly valuesByFile = new Map<TS.SourceFile, Map<TS.Node, Value | 'in progress'>>();
  /** Arrays and objects that some file changes in place, with the code that does. */
  private readonly changed = new WeakMap<Value, TS.Node>();
  private readonly searchedForChanges = new WeakSet<TS.Node>();
  private depth = 0;

  constructor(world: ModuleWorld) {
    this.imports = new Imports(world, {
      declared: (declarations) => this.declared(declarations),
      unlessChanged: (value) => this.unlessChanged(value),
    });
  }

  /** The value of an expression or of a declaration. */
  readonly evaluate = (node: TS.Node): Value => {
    const values = this.valuesAround(node);
    const known = values.get(node);
    if (known === 'in progress') return unknown(node, `${excerpt(node)} is defined in terms of itself`);
    if (known) return known;
    if (this.depth === MAX_DEPTH) return unknown(node, `it is nested more than ${MAX_DEPTH} steps deep`);
    values.set(node, 'in progress');
    this.depth++;
    try {
      const value = this.expression(node) ?? this.declaration(node);
      values.set(node, value);
      return value;
    } catch (error) {
      values.delete(node);
      throw error;
    } finally {
      this.depth--;
    }
  };

  /** Like `evaluate`, but an array or object whose content changes at run time is unknown. */
  constant(part: Part): Value {
    return this.unlessChanged(part.value());
  }

  /** A class and the classes that it extends. It is not complete if a base cannot be followed. */
  lineage(node: TS.ClassLikeDeclaration): { classes: TS.ClassLikeDeclaration[]; complete: boolean } {
    const classes = [node];
    for (const current of classes) {
      const heritage = current.heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword);
      if (!heritage?.types[0]) break;
      const base = asDeclared(this.evaluate(heritage.types[0].expression));
      if (base.kind !== 'class' || classes.includes(base.node)) return { classes, complete: false };
      classes.push(base.node);
    }
    return { classes, complete: true };
  }

  /** Lets go of a syntax tree. */
  forget(file: TS.SourceFile): void {
    this.valuesByFile.delete(file);
  }

  private valuesAround(node: TS.Node): Map<TS.Node, Value | 'in progress'> {
    const file = node.getSourceFile();
    if (!this.valuesByFile.has(file)) this.valuesByFile.set(file, new Map());
    return this.valuesByFile.get(file)!;
  }

  private readonly evaluateContent = (node: TS.Node): Value => this.unlessChanged(this.evaluate(node));

  private unlessChanged(value: Value): Value {
    const change = this.changed.get(value);
    return change ? unknown(change, `${excerpt(change)} is changed here, at run time`) : value;
  }

  private expression(node: TS.Node): Value | undefined {
    if (ts.isStringLiteralLike(node)) return primitive(node.text);
    if (ts.isNumericLiteral(node)) return primitive(Number(node.text));
    if (node.kind === ts.SyntaxKind.TrueKeyword) return primitive(true);
    if (node.kind === ts.SyntaxKind.FalseKeyword) return primitive(false);
    if (node.kind === ts.SyntaxKind.NullKeyword) return primitive(null);
    if (ts.isIdentifier(node)) return this.reference(node);
    if (isWrapper(node)) return this.evaluate(node.expression);
    if (ts.isArrayLiteralExpression(node)) return evaluateArray(node, this.evaluateContent);
    if (ts.isObjectLiteralExpression(node)) return evaluateObject(node, this.evaluateContent);
    if (ts.isPropertyAccessExpression(node))
      return this.member(this.evaluate(node.expression), node.name.text, node);
    if (ts.isQualifiedName(node)) return this.member(this.evaluate(node.left), node.right.text, node);
    if (ts.isElementAccessExpression(node)) {
      const key = this.evaluate(node.argumentExpression);
      if (key.kind === 'primitive')
        return this.member(this.evaluate(node.expression), String(key.value), node);
      return key.kind === 'unknown' ? key : unknown(node, `${excerpt(node)} is not a constant`);
    }
    if (ts.isCallExpression(node)) return this.call(node);
    if (ts.isTypeNode(node)) return evaluateType(node, this.evaluate);
    return evaluateOperator(node, this.evaluate);
  }

  private declaration(node: TS.Node): Value {
    if (ts.isClassLike(node)) return { kind: 'class', node };
    if (ts.isFunctionLike(node) && !ts.isAccessor(node)) return { kind: 'function', node };
    if (ts.isVariableDeclaration(node) || ts.isPropertyDeclaration(node)) return this.variable(node);
    if (ts.isBindingElement(node)) return this.destructured(node);
    if (ts.isEnumMember(node)) return evaluateEnumMember(node, this.evaluate);
    if (ts.isParameter(node)) return unknown(node, `${excerpt(node.name)} is a parameter`);
    return this.imported(node) ?? unknown(node, `${excerpt(node)} is known only at run time`);
  }

  private imported(node: TS.Node): Value | undefined {
    if (ts.isExternalModuleReference(node)) return this.imports.required(node.expression);
    if (ts.isImportEqualsDeclaration(node)) return this.evaluate(node.moduleReference);
    const statement = ts.findAncestor(
      node,
      (above) => ts.isImportDeclaration(above) || ts.isExportDeclaration(above),
    );
    if (!statement) return undefined;
    const isNamed = ts.isImportSpecifier(node) || ts.isExportSpecifier(node);
    const name = isNamed ? (node.propertyName ?? node.name) : undefined;
    if (!statement.moduleSpecifier) return name && this.evaluate(name);
    const module = this.imports.moduleAt(statement.moduleSpecifier);
    if (ts.isImportClause(node)) return this.member(module, 'default', node);
    return name ? this.member(module, name.text, node) : module;
  }

  private reference(name: TS.Identifier): Value {
    const declarations = lookUp(name.text, name);
    if (declarations.length === 0) {
      const reason = `${excerpt(name)} is not declared or imported in this file`;
      return GLOBAL_CONSTANTS.get(name.text) ?? { ...unknown(name, reason), unresolved: true };
    }
    return reachedThrough(name, this.declared(declarations));
  }

  private declared(declarations: TS.Node[]): Value {
    const [first] = declarations;
    if (ts.isVariableDeclaration(first) && firstSyntaxError(first.getSourceFile())) {
      return unknown(first.name, `the file that declares ${excerpt(first.name)} has a syntax error`);
    }
    if (ts.isExpression(first) && firstSyntaxError(first.getSourceFile()))
      return unknown(first, 'the file that exports it has a syntax error');
    const isMerged = ts.isEnumDeclaration(first) || ts.isModuleDeclaration(first);
    const values = this.valuesAround(first);
    if (isMerged && !values.has(first)) values.set(first, this.merged(declarations));
    const value = this.evaluate(first);
    if (['array', 'object', 'class', 'module'].includes(value.kind)) this.noteChanges(first);
    return value;
  }

  /** Marks what the declaration's file changes in place through its name. */
  private noteChanges(declaration: TS.Node & { name?: TS.Node }): void {
    const name = literalName(declaration.name);
    const file = declaration.getSourceFile();
    if (name === undefined || this.searchedForChanges.has(declaration)) return;
    this.searchedForChanges.add(declaration);
    for (const target of mutationsOf(name, file)) {
      if (!lookUp(name, target).includes(declaration)) continue;
      const value = this.evaluate(target);
      if (value.kind !== 'array' && value.kind !== 'object') continue;
      this.changed.set(value, target);
      this.hasSeenChange = true;
    }
  }

  /** An enum or namespace, from all its declarations. */
  private merged(declarations: TS.Node[]): Value {
    const members = new Map<string, Part>();
    for (const node of declarations) {
      if (ts.isEnumDeclaration(node)) {
        for (const member of node.members)
          members.set(literalName(member.name)!, partFor(member, this.evaluate));
      } else if (ts.isModuleDeclaration(node) && node.body) {
        const { body } = node;
        const named = ts.isModuleBlock(body) ? exportsOf(body).named : [];
        for (const [name, nested] of ts.isModuleDeclaration(body)
          ? [[body.name.text, [body]] as const]
          : named) {
          members.set(name, { node: nested[0], value: () => this.declared([...nested]) });
        }
      }
    }
    return { kind: 'object', members };
  }

  private variable(node: TS.VariableDeclaration | TS.PropertyDeclaration): Value {
    const name = excerpt(node.name);
    if (ts.isPropertyDeclaration(node)) {
      if (!hasModifier(node, ts.SyntaxKind.ReadonlyKeyword))
        return unknown(node.name, `${name} is not readonly`);
    } else if (!(ts.getCombinedNodeFlags(node) & ts.NodeFlags.Const)) {
      return unknown(node.name, `${name} is not a const`);
    }
    if (node.initializer) return this.evaluate(node.initializer);
    if (node.type && node.getSourceFile().isDeclarationFile) return this.evaluate(node.type);
    return unknown(node.name, `${name} has no value here`);
  }

  private destructured(node: TS.BindingElement): Value {
    if (node.dotDotDotToken || node.initializer)
      return unknown(node, `${excerpt(node)} is not a plain member`);
    const pattern = node.parent;
    const key = ts.isArrayBindingPattern(pattern)
      ? primitive(pattern.elements.indexOf(node))
      : evaluateKey(node.propertyName ?? node.name, this.evaluate);
    return key.kind === 'primitive'
      ? this.member(this.evaluate(pattern.parent), String(key.value), node)
      : key;
  }

  private call(node: TS.CallExpression): Value {
    const callee = dottedName(node.expression);
    if (node.arguments.length === 1) {
      if (callee === 'Object.freeze') return this.evaluate(node.arguments[0]);
      if (callee === 'require') return this.imports.required(node.arguments[0]);
    }
    return unknown(node, `${excerpt(node)} is a call, and no code runs at build time`);
  }

  private member(container: Value, name: string, at: TS.Node): Value {
    const owner = this.unlessChanged(asDeclared(container));
    let value: Value | undefined;
    if (owner.kind === 'unknown') return owner;
    if (owner.kind === 'object') value = owner.members.get(name)?.value();
    else if (owner.kind === 'array') value = owner.items[Number(name)]?.value();
    else if (owner.kind === 'class') {
      const { classes } = this.lineage(owner.node);
      const field = classes.map((each) => staticMembersOf(each).get(name)).find(Boolean);
      if (!field && name === 'name') return unknown(at, "a class's own name does not survive a minifier");
      value = field && this.evaluate(field);
    } else value = this.imports.exported(owner, name);
    if (value) return reachedThrough(at, value);
    const subject = 'specifier' in owner ? JSON.stringify(owner.specifier) : describeValue(owner);
    return unknown(at, `${subject} has no constant named ${JSON.stringify(name)}`);
  }
}

/** A library's task is also a class, with the members that its package declares. */
function asDeclared(value: Value): Value {
  return value.kind === 'libraryTask' ? (value.declared() ?? value) : value;
}
