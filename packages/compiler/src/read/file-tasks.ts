import { nearestName } from '@factotum/graph';
import type TS from 'typescript';
import { Code, isHeldBack, problem, type SourceTask } from '../model/index.js';
import { classesIn, firstSyntaxError, linkParents, literalName, ownExportName, ts } from '../syntax/index.js';
import { decoratorsOf } from './decorators.js';
import { reportHiddenTasks } from './hidden-tasks.js';
import { contextUses, functionOf, hookOf } from './hooks.js';
import { readOptions } from './options.js';
import { report, type Reading } from './reading.js';
import { isPublic, needsArguments, unfitness } from './task-class.js';

/** Reads the tasks of a file, and reports all that is wrong with them. */
export function readFileTasks(file: TS.SourceFile, reading: Reading): SourceTask[] {
  reportHiddenTasks(file, reading);
  const tasks = classesIn(file).flatMap((node) => readClass(node, reading) ?? []);
  const error = firstSyntaxError(file);
  if (error && (tasks.length + reading.diagnostics.length > 0 || /@Launcher\b|launchName/.test(file.text))) {
    const message = `a file with tasks has a syntax error: ${ts.flattenDiagnosticMessageText(error.messageText, ' ')}`;
    const place = reading.files.locateSpan(file, error.start, error.start + error.length);
    const fix = 'Correct the syntax, so that no task in this file can be misread.';
    // What the parser made of the rest is a guess. The names still spare other files false reports.
    reading.diagnostics = [problem(Code.SyntaxError, message, fix, place)];
  }
  return tasks;
}

function readClass(node: TS.ClassLikeDeclaration, reading: Reading): SourceTask | undefined {
  const { evaluator, decorators, files, resolver } = reading;
  const [call, repeated] = decorators.launcherCalls(node);
  if (!call) return undefined;
  if (repeated) {
    const fix = 'Keep one. For a second task, write a second class, which may extend this one.';
    report(reading, repeated.expression, Code.MisusedDecorator, 'this class has @Launcher twice', fix);
  }
  const { value: options, doubts } = evaluator.judge(() => readOptions(call, reading));
  const { classes, complete } = evaluator.lineage(node);
  const [unfit, remedy] = unfitness(node) ?? [];
  if (unfit) report(reading, node.name ?? call, Code.NotATaskClass, `${unfit} cannot be a task`, remedy!);
  else if (complete && !hookOf(classes, 'onLaunch')) reportNoOnLaunch(node, node.name ?? call, reading);
  else checkHooks(classes, reading);
  if (!options) return undefined;

  const { fileName } = node.getSourceFile();
  if (isHeldBack(options.settings) && doubts.size > 0) reading.inDoubt.add(fileName);
  const imports = [...doubts].filter((doubt) => doubt.kind === 'import');
  const readThrough = imports.map((each) => resolver.describe(each));
  // A declaration file is not the code that runs.
  const isCertain =
    imports.length === doubts.size &&
    readThrough.every(({ mayGive }) => mayGive.length === 1 && !/\.d\.\w+$/.test(mayGive[0]));
  const generic = node.typeParameters?.some((parameter) => !parameter.default) ?? false;
  const uses = contextUses(node).flatMap(([method, task]) => {
    const value = ts.isPropertyAccessExpression(task.parent) ? undefined : evaluator.evaluate(task);
    const name = value ? decorators.taskNamedBy(value) : literalName(task);
    const byClass = value && value.kind !== 'primitive';
    return name === undefined ? [] : [{ method, name, byClass, location: files.locate(task) }];
  });
  return {
    ...options,
    resultsRead: uses.filter(({ method }) => method === 'get'),
    classesUsed: uses.filter(({ byClass }) => byClass),
    file: fileName,
    exportName: ownExportName(node),
    className: node.name?.text,
    // ArkTS does not infer type arguments, so there they are arguments like any other.
    needsArguments: needsArguments(classes) || (generic && fileName.endsWith('.ets')),
    generic,
    erasable: isCertain ? erasable(node, call) : undefined,
    readThrough: isCertain || isHeldBack(options.settings) ? readThrough : undefined,
  };
}

/** A decorator above `@Launcher` may seal the class, and `@Launcher` may be why TypeScript records parameters' types. */
function erasable(node: TS.ClassLikeDeclaration, call: TS.CallExpression): SourceTask['erasable'] {
  const [first] = decoratorsOf(node);
  const constructors = node.members.filter(ts.isConstructorDeclaration);
  if (first.end < call.end || constructors.some(({ parameters }) => parameters.length > 0)) return undefined;
  const fileLength = node.getSourceFile().text.length;
  return { decorator: first.getText(), start: first.getStart(), classEnd: node.end, fileLength };
}

function checkHooks(classes: TS.ClassLikeDeclaration[], reading: Reading): void {
  for (const name of ['onLaunch', 'shouldLaunch', 'onShutdown']) {
    const hook = hookOf(classes, name) as TS.NamedDeclaration | undefined;
    if (!hook) continue;
    linkParents(hook);
    const code = reading.evaluator.evaluate(functionOf(hook));
    if (name === 'onLaunch' && !isPublic(hook)) {
      const fix = 'Remove `private` or `protected` from it.';
      report(reading, hook.name ?? hook, Code.NoOnLaunch, 'onLaunch is not public', fix);
    } else if (code.kind === 'function' && (code.node as TS.MethodDeclaration).asteriskToken) {
      const message = `${name} is a generator, so calling it would run none of its code`;
      report(reading, hook.name ?? hook, Code.NoOnLaunch, message, 'Remove the `*`, and each `yield`.');
    }
  }
}

function reportNoOnLaunch(node: TS.ClassLikeDeclaration, at: TS.Node, reading: Reading): void {
  const names = node.members.flatMap((member) => literalName(member.name) ?? []);
  const nearest = nearestName('onLaunch', names);
  let fix = 'Add onLaunch() { … }, which does the work of the task.';
  if (nearest) fix = nearest === 'onLaunch' ? 'Remove `static` from it.' : `Rename ${nearest} to onLaunch.`;
  report(reading, at, Code.NoOnLaunch, `${node.name?.text ?? 'this class'} has no onLaunch method`, fix);
}
