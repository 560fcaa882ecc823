import type TS from 'typescript';
import { Code, isHeldBack } from '../model/index.js';
import { listSources, type GraphCandidates } from '../sources/index.js';
import { classesIn, excerpt, ts, unwrap } from '../syntax/index.js';
import { checkHandedOver } from './hidden-tasks.js';
import { findLooseUses, identityOf, type Sought } from './loose-uses.js';
import { listProjectCode } from './project-code.js';
import { report, type Reading } from './reading.js';
import { lacksOnlyLauncher } from './task-class.js';

/**
 * A launch compares only the classes that it loads. So the build makes sure that no other code changes the option that
 * keeps a task from loading, or makes a task of a class that has no `@Launcher`. Gives the importers that were searched.
 */
export async function checkUnloadedClasses(
  graph: GraphCandidates,
  reading: Reading,
): Promise<Record<string, string[]>> {
  const sought: Sought = new Map();
  for (const node of [...reading.inDoubt].flatMap((path) => classesIn(reading.files.parse(path)))) {
    const [call] = reading.decorators.launcherCalls(node);
    if (call) for (const option of ['phase', 'gate']) seekHeldBack(call, option, sought, reading);
    else if (lacksOnlyLauncher(node, reading.evaluator)) sought.set(node, checkHandedOver);
  }
  if (sought.size === 0) return {};
  const [scanned] = (await listSources({ ...reading, graphs: [graph] }, reading.disk)).sources;
  const searched = findLooseUses(sought, [...scanned, ...listProjectCode(reading)], reading);
  // The launch itself names a class that was made a task out of sight.
  return [...sought.values()].every((onLoose) => onLoose === checkHandedOver) ? {} : searched;
}

function seekHeldBack(
  { arguments: [argument] }: TS.CallExpression,
  option: string,
  sought: Sought,
  reading: Reading,
): void {
  const { evaluator, files, resolver } = reading;
  const options = argument && evaluator.judge(() => evaluator.evaluate(argument));
  const part = options?.value.kind === 'object' && options.value.members.get(option);
  if (!part) return;
  const { value, doubts } = evaluator.judge(part.value);
  if (value.kind !== 'primitive' || !isHeldBack({ [option]: value.value })) return;
  // A spread can override only what is written before it.
  const written = unwrap(argument);
  const properties = ts.isObjectLiteralExpression(written) ? written.properties : [];
  const isLast =
    properties.some((each) => each.name === part.key) &&
    !properties.some((each) => ts.isSpreadAssignment(each) && each.pos > part.node.pos);
  const fix = `Write the ${option} last in the decorator, as a literal. Or take a constant string, or an object under Object.freeze, from a file that all platforms share.`;
  const need = { ...files.locate(argument), label: 'needed here' };
  const refuse = (node: TS.Node, cause: string): void => {
    const message = `a task's ${option} comes from ${excerpt(node)}, which ${cause}; the launch would not notice, as it does not load the task`;
    report(reading, node, Code.NotConstant, message, fix, need);
  };
  for (const doubt of [...doubts, ...(isLast ? [] : options.doubts)]) {
    if (doubt.kind === 'import') {
      reading.inDoubt.add(doubt.path);
      if (resolver.differsByPlatform(doubt)) refuse(doubt.node, 'differs by platform');
    } else sought.set(identityOf(doubt), (use) => refuse(use, 'this code could change'));
  }
}
