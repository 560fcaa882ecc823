import { nearestName, type Diagnostic, type Place } from '@factotum/graph';
import type TS from 'typescript';
import { Code } from '../codes.js';
import type { Evaluator } from '../evaluate/evaluator.js';
import type { Unknown } from '../evaluate/value.js';
import { declarationsIn, isValueReference } from '../modules/scope.js';
import { firstSyntaxError, type SourceFiles } from '../modules/source-files.js';
import {
  excerpt,
  identifiersNamed,
  literalName,
  nodesMatching,
  perNode,
  wholeReference,
} from '../modules/syntax.js';
import type { TaskDeclaration } from '../task-declaration.js';
import { ts } from '../typescript.js';
import { decoratorsOf, launcherCalls, splitDecorator, wrappedLauncher } from './decorators.js';
import { OptionsReader } from './options.js';
import { hasOnLaunch, needsArguments, ownExportName, resultsRead, unfitness } from './task-class.js';

/** A task as read from its file. How to import it is decided later. */
export interface FoundTask {
  declaration: TaskDeclaration;
  path: string;
  /** Where the class starts, which tells it from others in its file. */
  offset: number;
  /** The name under which its own file exports it. */
  exportName?: string;
  /** The specifier by which its decorator imports the runtime. */
  runtime: string;
}

const classesIn = perNode((file: TS.SourceFile) => [
  ...new Set(nodesMatching(file, /\bclass\b/g).filter(ts.isClassLike)),
]);

const USE_DIRECTLY =
  'Put @Launcher({ … }) on the class itself. To share options, spread a constant into them.';

/** Finds the tasks of a file, and each use of `Launcher` that would lose one. */
export class TaskReader {
  private diagnostics: Diagnostic[] = [];
  private readonly options: OptionsReader;

  constructor(
    private readonly evaluator: Evaluator,
    private readonly files: SourceFiles,
  ) {
    this.options = new OptionsReader(evaluator, files, (diagnostic) => this.diagnostics.push(diagnostic));
  }

  read(file: TS.SourceFile): { tasks: FoundTask[]; diagnostics: Diagnostic[] } {
    this.diagnostics = [];
    const tasks = classesIn(file).flatMap((node) => this.readClass(node) ?? []);
    this.reportOtherUses(file);

    const error = firstSyntaxError(file);
    const mayHoldTasks =
      tasks.length > 0 || this.diagnostics.length > 0 || /@Launcher\b|launchName/.test(file.text);
    if (!error || !mayHoldTasks) return { tasks, diagnostics: this.diagnostics };
    // What the parser made of the rest is a guess. The names still spare other files false reports.
    const syntaxError: Diagnostic = {
      code: Code.SyntaxError,
      message: `a file with tasks has a syntax error: ${ts.flattenDiagnosticMessageText(error.messageText, ' ')}`,
      places: [this.files.locateSpan(file, error.start, error.start + error.length)],
      fix: 'Correct the syntax, so that no task in this file can be misread.',
    };
    return { tasks, diagnostics: [syntaxError] };
  }

  private readClass(node: TS.ClassLikeDeclaration): FoundTask | undefined {
    for (const decorator of decoratorsOf(node)) this.checkDisguise(decorator, node);
    const [call, repeated] = launcherCalls(node, this.evaluator);
    if (!call) return undefined;
    if (repeated) {
      const fix = 'Keep one. For a second task, write a second class, which may extend this one.';
      this.report(Code.MisusedDecorator, 'this class has @Launcher twice', fix, repeated.expression);
    }
    const options = this.options.read(call);
    const { classes, complete } = this.evaluator.lineage(node);
    const unfit = unfitness(node);
    if (unfit) this.report(Code.NotATaskClass, `${unfit[0]} cannot be a task`, unfit[1], node.name ?? call);
    else if (complete && !classes.some(hasOnLaunch)) this.reportNoOnLaunch(node, call);
    if (!options) return undefined;

    const launcher = this.evaluator.evaluate(call.expression) as { specifier: string };
    const reads = resultsRead(node, this.evaluator);
    const path = node.getSourceFile().fileName;
    const generic = node.typeParameters?.some((parameter) => !parameter.default) ?? false;
    const declaration: TaskDeclaration = {
      ...options,
      resultsRead: reads.map((read) => ({ name: read.name, location: this.files.locate(read.node) })),
      className: node.name?.text,
      // ArkTS does not infer type arguments, so there they are arguments like any other.
      needsArguments: needsArguments(classes) || (generic && path.endsWith('.ets')),
      generic,
    };
    return {
      declaration,
      path,
      offset: node.pos,
      exportName: ownExportName(node),
      runtime: launcher.specifier,
    };
  }

  /** Reports a decorator that is not `Launcher` itself, but is or may be a way to it. */
  private checkDisguise(decorator: TS.Decorator, node: TS.ClassLikeDeclaration): void {
    const { callee, call } = splitDecorator(decorator);
    const value = this.evaluator.evaluate(callee);
    const wrapped = wrappedLauncher(value, this.evaluator);
    if (wrapped) {
      const message = `${excerpt(callee)} wraps Launcher, so this task's options cannot be read at build time`;
      this.report(
        Code.MisusedDecorator,
        message,
        USE_DIRECTLY,
        callee,
        this.place(wrapped, 'Launcher is used here'),
      );
    } else if (value.kind === 'unknown' && this.looksLikeLauncher(callee, call, node, value)) {
      const message = `it cannot be told whether ${excerpt(callee)} is Factotum's Launcher: ${value.reason}`;
      const fix =
        "Import Launcher from 'factotum', or install and build the package that re-exports it. " +
        'If the runtime has another name here, set "runtime" in factotum.config.json.';
      const cause = value.node === callee ? [] : [this.place(value.node, value.reason)];
      this.report(Code.UnresolvedDecorator, message, fix, callee, ...cause);
    }
  }

  private looksLikeLauncher(
    callee: TS.Node,
    call: TS.CallExpression | undefined,
    node: TS.ClassLikeDeclaration,
    value: Unknown,
  ): boolean {
    if (value.unresolved && /\bLauncher$/.test(callee.getText()) && hasOnLaunch(node)) return true;
    const options = call?.arguments[0] && this.evaluator.evaluate(call.arguments[0]);
    return options?.kind === 'object' && options.members.has('launchName');
  }

  /** `Launcher` may decorate a class, or be passed on under a name. Any other use hides a task from the build. */
  private reportOtherUses(file: TS.SourceFile): void {
    for (const name of this.namesOfLauncher(file)) {
      for (const reference of identifiersNamed(file, name).filter(isValueReference).map(wholeReference)) {
        if (this.evaluator.evaluate(reference).kind === 'launcher') this.checkUse(reference);
      }
    }
  }

  /** The top-level names that are the runtime or its `Launcher`, judged without following every import. */
  private namesOfLauncher(file: TS.SourceFile): string[] {
    const decorators = new Set(classesIn(file).flatMap(decoratorsOf).map(rootName));
    const names: string[] = [];
    for (const [name, [declaration]] of declarationsIn(file)) {
      if (ts.isClassDeclaration(declaration) || ts.isFunctionDeclaration(declaration)) continue;
      const statement = ts.findAncestor(declaration, (above) => above.parent === file)!;
      const isNamedImport = ts.isImportSpecifier(declaration);
      const text = (isNamedImport ? declaration : statement).getText(file);
      if (!decorators.has(name) && !/\bLauncher\b|factotum/.test(text)) continue;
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

  private reportNoOnLaunch(node: TS.ClassLikeDeclaration, call: TS.CallExpression): void {
    const names = node.members.flatMap((member) => literalName(member.name) ?? []);
    const nearest = nearestName('onLaunch', names);
    let fix = 'Add onLaunch() { … }, which does the work of the task.';
    if (nearest) fix = nearest === 'onLaunch' ? 'Remove `static` from it.' : `Rename ${nearest} to onLaunch.`;
    this.report(
      Code.NoOnLaunch,
      `${node.name?.text ?? 'this class'} has no onLaunch method`,
      fix,
      node.name ?? call,
    );
  }

  private place(node: TS.Node, label: string): Place {
    return { ...this.files.locate(node), label };
  }

  private report(code: string, message: string, fix: string, node: TS.Node, ...related: Place[]): void {
    this.diagnostics.push({ code, message, places: [this.files.locate(node), ...related], fix });
  }
}

function rootName(decorator: TS.Decorator): string {
  return splitDecorator(decorator).callee.getText().split('.')[0];
}

/** Whether a reference only gives `Launcher` another name, which the evaluator follows. */
function isPassedOn(reference: TS.Node): boolean {
  let { parent } = reference;
  while (ts.isObjectLiteralElement(parent) || ts.isObjectLiteralExpression(parent)) parent = parent.parent;
  if (ts.isBinaryExpression(parent)) return /^(?:module\.)?exports\b/.test(parent.left.getText());
  if (ts.isVariableDeclaration(parent)) return Boolean(ts.getCombinedNodeFlags(parent) & ts.NodeFlags.Const);
  return ts.isExportAssignment(parent);
}
