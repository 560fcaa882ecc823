import { checkGraph, toPlan, type Diagnostic, type Plan } from '@factotum/graph';
import type { TaskDeclaration } from '../model/index.js';
import { checkBefore } from './check-before.js';
import { checkGateCount, checkGatedFiles } from './check-gates.js';
import { checkRequirements } from './check-requirements.js';
import { checkResultsRead } from './check-results.js';
import { launchOrder, placeTasks, withoutWaitsAcrossPhases, type PlannedTask } from './placement.js';
import { requirersOf } from './requirements.js';

/** Checks an app's tasks and puts them in launch order. There is a plan exactly when there are no diagnostics. */
export function planLaunch(tasks: readonly TaskDeclaration[]): {
  launchPlan?: { plan: Plan; /** By index in the plan. */ tasks: PlannedTask[] };
  diagnostics: Diagnostic[];
} {
  const { graph, order, diagnostics: graphDiagnostics } = checkGraph([...tasks].sort(byName));
  const requirers = requirersOf(graph);
  const placed = placeTasks(graph, order, requirers);
  const tooManyGates = checkGateCount(order.map((task) => placed[task]));
  const diagnostics = [
    ...graphDiagnostics,
    ...checkRequirements(graph, requirers),
    // Past the limit the lists of gates are cut short, and would give false reports.
    ...(tooManyGates.length > 0
      ? tooManyGates
      : [...checkBefore(graph, placed, requirers), ...checkGatedFiles(placed)]),
    ...checkResultsRead(graph),
  ];
  if (diagnostics.length > 0) return { diagnostics };
  const awaited = withoutWaitsAcrossPhases(graph, placed);
  const sorted = launchOrder(awaited, order, placed);
  return {
    launchPlan: { plan: toPlan(awaited, sorted), tasks: sorted.map((task) => placed[task]) },
    diagnostics,
  };
}

/** By code unit, so that no locale changes it. Duplicates stay in the order of their files. */
function byName({ name: a }: TaskDeclaration, { name: b }: TaskDeclaration): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
