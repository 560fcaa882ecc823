import type TS from 'typescript';
import { baseOf, dottedName, excerpt, exportsOf, firstSyntaxError, hasModifier } from '../syntax/index.js';
import { isStatic, literalName, lookUp, perNode, ts } from '../syntax/index.js';
import { evaluateArray, evaluateKey, evaluateObject, evaluateType, partFor } from './collections.js';
import { Imports, type ModuleWorld } from './imports.js';
import { evaluateEnumMember, staticMembersOf } from './members.js';
import { evaluateOperator } from './operators.js';
import { describeValue, primitive, reachedThrough, unknown } from './value.js';
import type { Doubts, Part, Value } from './value.js';

const MAX_DEPTH = 400;
const GLOBAL_CONSTANTS = new Map<string, Value>([
  ['undefined', primitive(undefined)],
  ['Infinity', primitive(Infinity)],
  ['NaN', primitive(NaN)],
]);

type Judged<Result> = { value: Result; doubts: Doubts };
type Memo = Map<TS.Node, Judged<Value> | 'in progress'>;

/** Kept on the tree, so that it goes when the tree does. A tree outlives its evaluator in a watcher. */
const memoOf = perNode<TS.SourceFile, { owner?: Evaluator; values?: Memo }>(() => ({}));

/** Works out the values of expressions from syntax trees, without running any code. */
export class Evaluator {
  readonly imports: Imports;
  /** Those of the value that is being judged. */
  doubts?: Doubts;
  private depth = 0;

  constructor(world: ModuleWorld) {
    this.imports = new Imports(world, this);
  }

  /** The value of an expression or of a declaration. */
  readonly evaluate = (node: TS.Node): Value => {
    const values = this.valuesAround(node);
    const known = values.get(node);
    if (known === 'in progress') return unknown(node, `${excerpt(node)} is defined in terms of itself`);
    for (const doubt of known?.doubts ?? []) this.doubts?.add(doubt);
    if (known) return known.value;
    if (this.depth === MAX_DEPTH) return unknown(node, `it is nested more than ${MAX_DEPTH} steps deep`);
    values.set(node, 'in progress');
    this.depth++;
    try {
      const result = this.judge(() => this.expression(node) ?? this.declaration(node));
      values.set(node, result);
      return result.value;
    } catch (error) {
      values.delete(node);
      throw error;
    } finally {
      this.depth--;
    }
  };

  /** With no doubts, all that `read` evaluates is sure to be the same at run time. */
  judge<Result>(read: () => Result): Judged<Result> {
    const outer = this.doubts;
    const doubts: Doubts = (this.doubts = new Set());
    try {
      return { value: read(), doubts };
    } finally {
      this.doubts = outer;
      for (const doubt of doubts) outer?.add(doubt);
    }
  }

  /** A class and the classes that it extends. It is not complete if a base cannot be followed. */
  lineage(node: TS.ClassLikeDeclaration): { classes: TS.ClassLikeDeclaration[]; complete: boolean } {
    const classes = [node];
    for (const current of classes) {
      const expression = baseOf(current);
      if (!expression) break;
      const base = asDeclared(this.evaluate(expression));
      if (base.kind !== 'class' || classes.includes(base.node)) return { classes, complete: false };
      classes.push(base.node);
    }
    return { classes, complete: true };
  }

  private valuesAround(node: TS.Node): Memo {
    const memo = memoOf(node.getSourceFile());
    if (memo.owner !== this) Object.assign(memo, { owner: this, values: new Map() });
    return memo.values!;
  }

  /** For a value that other code can reach, and so change in place unless it is frozen. */
  private shared(value: Value): Value {
    if ((value.kind === 'array' || value.kind === 'object') && !value.isFrozen) this.doubts?.add(value);
    return value;
  }

  private expression(node: TS.Node): Value | undefined {
    if (ts.isStringLiteralLike(node)) return primitive(node.text);
    if (ts.isNumericLiteral(node)) return primitive(Number(node.text));
    if (node.kind === ts.SyntaxKind.TrueKeyword) return primitive(true);
    if (node.kind === ts.SyntaxKind.FalseKeyword) return primitive(false);
    if (node.kind === ts.SyntaxKind.NullKeyword) return primitive(null);
    if (ts.isIdentifier(node)) return this.reference(node);
    if (node.kind === ts.SyntaxKind.ThisKeyword) return thisAt(node);
    if (ts.isOuterExpression(node)) return this.evaluate(node.expression);
    if (ts.isArrayLiteralExpression(node)) return evaluateArray(node, this.evaluate);
    if (ts.isObjectLiteralExpression(node)) return evaluateObject(node, this.evaluate);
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
    if (ts.isAwaitExpression(node) && ts.isCallExpression(node.expression)) return this.call(node.expression);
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

  declared(declarations: TS.Node[]): Value {
    const [first] = declarations;
    const file = first.getSourceFile();
    if ((ts.isVariableDeclaration(first) || ts.isExpression(first)) && firstSyntaxError(file))
      return unknown(ts.isVariableDeclaration(first) ? first.name : first, 'its file has a syntax error');
    const isMerged = ts.isEnumDeclaration(first) || ts.isModuleDeclaration(first);
    const values = this.valuesAround(first);
    if (isMerged && !values.has(first))
      values.set(first, { value: this.merged(declarations), doubts: new Set() });
    return this.shared(this.evaluate(first));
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
    // Compilers put an enum's values in place of its members.
    return { kind: 'object', members, isFrozen: declarations.every(ts.isEnumDeclaration) };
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
    const callee = dottedName(node.expression) ?? ts.tokenToString(node.expression.kind);
    if (node.arguments.length === 1) {
      if (callee === 'Object.freeze') return this.frozen(this.evaluate(node.arguments[0]));
      if (callee === 'require') return this.imports.required(node.arguments[0]);
      if (callee === 'import' && ts.isAwaitExpression(node.parent))
        return this.imports.moduleAt(node.arguments[0]);
    }
    return unknown(node, `${excerpt(node)} is a call, and no code runs at build time`);
  }

  /** Freezing is shallow: other code can still reach the parts. */
  private frozen(value: Value): Value {
    const share = (part: Part): Part => ({ ...part, value: () => this.shared(part.value()) });
    if (value.kind === 'array') return { kind: 'array', items: value.items.map(share), isFrozen: true };
    if (value.kind !== 'object') return value;
    const members = new Map(Array.from(value.members, ([name, part]) => [name, share(part)]));
    return { kind: 'object', members, isFrozen: true };
  }

  private member(container: Value, name: string, at: TS.Node): Value {
    const owner = asDeclared(container);
    let value: Value | undefined;
    if (owner.kind === 'unknown') return owner;
    if (owner.kind === 'object') value = owner.members.get(name)?.value();
    else if (owner.kind === 'array') value = owner.items[Number(name)]?.value();
    else if (owner.kind === 'class') {
      const { classes } = this.lineage(owner.node);
      const field = classes.map((each) => staticMembersOf(each).get(name)).find(Boolean);
      if (!field && name === 'name') return unknown(at, "a class's own name does not survive a minifier");
      value = field && this.evaluate(field);
      // `readonly` binds only the type checker.
      this.doubts?.add(owner);
    } else value = this.imports.exported(owner, name);
    if (value) return reachedThrough(at, this.shared(value));
    const subject = 'specifier' in owner ? JSON.stringify(owner.specifier) : describeValue(owner);
    return unknown(at, `${subject} has no constant named ${JSON.stringify(name)}`);
  }
}

/** `this` is the class in a static field or block, and known only at run time elsewhere. */
function thisAt(node: TS.Node): Value | undefined {
  const holder = ts.findAncestor(node, (above) => ts.isClassElement(above) || ts.isFunctionLike(above));
  const isInField = holder && ts.isPropertyDeclaration(holder) && isStatic(holder);
  const isInBlock = holder && ts.isClassStaticBlockDeclaration(holder);
  return isInField || isInBlock ? { kind: 'class', node: holder.parent } : undefined;
}

/** A library's task is also a class, with the members that its package declares. */
function asDeclared(value: Value): Value {
  return value.kind === 'libraryTask' ? (value.declared() ?? value) : value;
}
