import type { Diagnostic, Place } from '@factotum/graph';
import type TS from 'typescript';
import { Code } from '../codes.js';
import type { Evaluator } from '../evaluate/evaluator.js';
import type { Unknown } from '../evaluate/value.js';
import { declarationsIn, isValueReference } from '../modules/scope.js';
import type { SourceFiles } from '../modules/source-files.js';
import { excerpt, identifiersNamed, nodesMatching, wholeReference } from '../modules/syntax.js';
import { ts } from '../typescript.js';
import { classesIn, decoratorsOf, launcherCalls, splitDecorator, wrappedLauncher } from './decorators.js';
import type { ImportedDecorators } from './imported-decorators.js';
import { onLaunchOf, unfitness } from './task-class.js';

const USE_DIRECTLY =
  'Put @Launcher({ … }) on the class itself. To share options, spread a constant into them.';

/** Reports code that may make a task at run time in a way that the build cannot read. */
export class HiddenTasks {
  constructor(
    private readonly evaluator: Evaluator,
    private readonly files: SourceFiles,
    private readonly imported: ImportedDecorators,
    private readonly onDiagnostic: (diagnostic: Diagnostic) => void,
  ) {}

  check(file: TS.SourceFile): void {
    for (const node of classesIn(file))
      for (const decorator of decoratorsOf(node)) this.checkDisguise(decorator, node);
    this.checkOtherUses(file);
  }

  /** Reports a decorator that is not `Launcher` itself, but is or may be a way to it. */
  private checkDisguise(decorator: TS.Decorator, node: TS.ClassLikeDeclaration): void {
    const { callee, call } = splitDecorator(decorator);
    const value = this.evaluator.evaluate(callee);
    const isSuspect =
      value.kind !== 'launcher' && onLaunchOf([node]) !== undefined && this.lacksOnlyLauncher(node);
    const wrapped = wrappedLauncher(value, this.evaluator, isSuspect);
    if (wrapped) {
      const message = `${excerpt(callee)} wraps Launcher, so this task's options cannot be read at build time`;
      this.report(
        Code.MisusedDecorator,
        message,
        USE_DIRECTLY,
        callee,
        this.place(wrapped, 'Launcher is used here'),
      );
    } else if (
      this.imported.mayBeBuiltWrapper(value) &&
      (this.hasLaunchName(call) || this.lacksOnlyLauncher(node))
    ) {
      const message = `${excerpt(callee)} may wrap Launcher, and its package has no sources that could tell`;
      const fix = `${USE_DIRECTLY} If the class is only a base for tasks, make it abstract.`;
      this.report(Code.UnresolvedDecorator, message, fix, callee);
    } else if (
      value.kind === 'unknown' &&
      (this.hasLaunchName(call) || this.mayBeMissingLauncher(decorator, node, value))
    ) {
      const message = `it cannot be told whether ${excerpt(callee)} is Factotum's Launcher: ${value.reason}`;
      const fix =
        "Import Launcher from 'factotum', or install and build the package that re-exports it. " +
        'If the runtime has another name here, set "runtime" in factotum.config.json.';
      const cause = value.node === callee ? [] : [this.place(value.node, value.reason)];
      this.report(Code.UnresolvedDecorator, message, fix, callee, ...cause);
    }
  }

  private hasLaunchName(call: TS.CallExpression | undefined): boolean {
    const options = call?.arguments[0] && this.evaluator.evaluate(call.arguments[0]);
    return options?.kind === 'object' && options.members.has('launchName');
  }

  private lacksOnlyLauncher(node: TS.ClassLikeDeclaration): boolean {
    if (unfitness(node) || launcherCalls(node, this.evaluator).length > 0) return false;
    return onLaunchOf(this.evaluator.lineage(node).classes) !== undefined;
  }

  private mayBeMissingLauncher(
    decorator: TS.Decorator,
    node: TS.ClassLikeDeclaration,
    value: Unknown,
  ): boolean {
    if (!value.unresolved) return false;
    const { callee, call } = splitDecorator(decorator);
    if (/\bLauncher$/.test(callee.getText()) && onLaunchOf([node])) return true;
    const options = call?.arguments[0] && this.evaluator.evaluate(call.arguments[0]);
    return options?.kind === 'unknown' && this.lacksOnlyLauncher(node);
  }

  /** `Launcher` may decorate a class, or be passed on under a name. Any other use hides a task from the build. */
  private checkOtherUses(file: TS.SourceFile): void {
    for (const name of this.namesOfLauncher(file)) {
      for (const reference of identifiersNamed(file, name).filter(isValueReference).map(wholeReference)) {
        if (this.evaluator.evaluate(reference).kind === 'launcher') this.checkUse(reference);
      }
    }
  }

  /** The top-level names that are the runtime or its `Launcher`, judged without following every import. */
  private namesOfLauncher(file: TS.SourceFile): string[] {
    const decorators = classesIn(file)
      .flatMap(decoratorsOf)
      .map((each) => splitDecorator(each).callee);
    const suspects = new Set(
      [...decorators, ...calledWithLaunchName(file)].map((callee) => callee.getText().split('.')[0]),
    );
    const names: string[] = [];
    for (const [name, [declaration]] of declarationsIn(file)) {
      if (ts.isClassDeclaration(declaration) || ts.isFunctionDeclaration(declaration)) continue;
      const statement = ts.findAncestor(declaration, (above) => above.parent === file)!;
      const isNamedImport = ts.isImportSpecifier(declaration);
      const text = (isNamedImport ? declaration : statement).getText(file);
      if (!suspects.has(name) && !/\bLauncher\b|factotum/.test(text)) continue;
      const { kind } = this.evaluator.evaluate(declaration);
      if (kind === 'launcher' || kind === 'runtime' || kind === 'module') names.push(name);
    }
    return names;
  }

  private checkUse(reference: TS.Node): void {
    const { parent } = reference;
    const isCalled = ts.isCallExpression(parent) && parent.expression === reference;
    const holder = isCalled ? wholeReference(parent).parent : parent;
    if (ts.isDecorator(holder)) {
      if (!ts.isClassLike(holder.parent)) {
        this.report(
          Code.MisusedDecorator,
          '@Launcher is not on a class',
          'Put it right before the class.',
          reference,
        );
      } else if (!isCalled) {
        const fix = "Call it: @Launcher({ launchName: 'Database' }).";
        this.report(Code.MisusedDecorator, '@Launcher is not called', fix, reference);
      }
    } else if (isCalled || !isPassedOn(reference)) {
      const message = 'Launcher is used outside a decorator, where the build cannot read the task';
      this.report(Code.MisusedDecorator, message, USE_DIRECTLY, reference);
    }
  }

  private place(node: TS.Node, label: string): Place {
    return { ...this.files.locate(node), label };
  }

  private report(code: string, message: string, fix: string, node: TS.Node, ...related: Place[]): void {
    this.onDiagnostic({ code, message, places: [this.files.locate(node), ...related], fix });
  }
}

/** Each `f` of `f({ launchName })`. */
function calledWithLaunchName(file: TS.SourceFile): TS.Node[] {
  return nodesMatching(file, /\blaunchName\b/g).flatMap((name) => {
    const call = name.parent?.parent?.parent;
    return call && ts.isCallExpression(call) ? call.expression : [];
  });
}

/** Whether a reference only gives `Launcher` another name, which the evaluator follows. */
function isPassedOn(reference: TS.Node): boolean {
  let { parent } = reference;
  while (ts.isObjectLiteralElement(parent) || ts.isObjectLiteralExpression(parent)) parent = parent.parent;
  if (ts.isBinaryExpression(parent)) return /^(?:module\.)?exports\b/.test(parent.left.getText());
  if (ts.isVariableDeclaration(parent)) return Boolean(ts.getCombinedNodeFlags(parent) & ts.NodeFlags.Const);
  return ts.isExportAssignment(parent);
}
