import { nearestName, type Diagnostic } from '@factotum/graph';
import type TS from 'typescript';
import { Code } from '../codes.js';
import type { Evaluator } from '../evaluate/evaluator.js';
import { firstSyntaxError, type SourceFiles } from '../modules/source-files.js';
import { literalName } from '../modules/syntax.js';
import type { TaskDeclaration } from '../task-declaration.js';
import { ts } from '../typescript.js';
import { classesIn, launcherCalls } from './decorators.js';
import { HiddenTasks } from './hidden-tasks.js';
import type { ImportedDecorators } from './imported-decorators.js';
import { OptionsReader } from './options.js';
import { isPublic, needsArguments, onLaunchOf, ownExportName, resultsRead, unfitness } from './task-class.js';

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

/** Reads the tasks of a file, and reports all that is wrong with them. */
export class TaskReader {
  private diagnostics: Diagnostic[] = [];
  private readonly options: OptionsReader;
  private readonly hidden: HiddenTasks;

  constructor(
    private readonly evaluator: Evaluator,
    private readonly files: SourceFiles,
    imported: ImportedDecorators,
  ) {
    const report = (diagnostic: Diagnostic): void => void this.diagnostics.push(diagnostic);
    this.options = new OptionsReader(evaluator, files, report);
    this.hidden = new HiddenTasks(evaluator, files, imported, report);
  }

  read(file: TS.SourceFile): { tasks: FoundTask[]; diagnostics: Diagnostic[] } {
    this.diagnostics = [];
    const tasks = classesIn(file).flatMap((node) => this.readClass(node) ?? []);
    this.hidden.check(file);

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
    const [call, repeated] = launcherCalls(node, this.evaluator);
    if (!call) return undefined;
    if (repeated) {
      const fix = 'Keep one. For a second task, write a second class, which may extend this one.';
      this.report(Code.MisusedDecorator, 'this class has @Launcher twice', fix, repeated.expression);
    }
    const options = this.options.read(call);
    const { classes, complete } = this.evaluator.lineage(node);
    const onLaunch = onLaunchOf(classes);
    const unfit = unfitness(node);
    if (unfit) this.report(Code.NotATaskClass, `${unfit[0]} cannot be a task`, unfit[1], node.name ?? call);
    else if (onLaunch && !isPublic(onLaunch))
      this.report(
        Code.NoOnLaunch,
        'onLaunch is not public',
        'Remove `private` or `protected` from it.',
        onLaunch.name!,
      );
    else if (complete && !onLaunch) this.reportNoOnLaunch(node, call);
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

  private report(code: string, message: string, fix: string, node: TS.Node): void {
    this.diagnostics.push({ code, message, places: [this.files.locate(node)], fix });
  }
}
