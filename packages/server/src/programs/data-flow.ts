import { buildPlan, type GraphTask } from '@factotum/graph';
import type { Locate } from '../model/json-text.js';
import type { Statement } from '../model/statement.js';
import type { JsonPath } from '../model/json-path.js';
import { ProgramCode, type Problems } from './problems.js';
import { assignmentsOf, bodiesOf, labelOf, operandsOf } from './statements.js';

/** The variables that a body takes from around it, those that it passes on as `exports` among them. */
function readsOfBody(body: Statement[], parallel: boolean | undefined, exports: string[]): Set<string> {
  const reads = new Set<string>();
  const writers = new Map<string, Statement>();
  const noteWrites = (inner: Statement): void => writesOf(inner).forEach((name) => writers.set(name, inner));
  if (parallel) body.forEach(noteWrites);
  for (const inner of body) {
    for (const name of readsOf(inner)) if ((writers.get(name) ?? inner) === inner) reads.add(name);
    noteWrites(inner);
  }
  for (const name of exports) if (!writers.has(name)) reads.add(name);
  return reads;
}

function writesOf(statement: Statement): string[] {
  return assignmentsOf(statement).map(({ assign }) => assign);
}

/** The variables that a statement takes from around it. */
function readsOf(statement: Statement): Set<string> {
  const reads = new Set(operandsOf(statement).flatMap(({ ref }) => ref || []));
  for (const { name, statements, binds, exports } of bodiesOf(statement)) {
    const inner = readsOfBody(statements, statement.parallel, exports);
    for (const own of name === 'undo' ? writesOf(statement) : [binds]) inner.delete(own!);
    inner.forEach((variable) => reads.add(variable));
  }
  return reads;
}

export interface FlowEntry {
  index: number;
  /** The statements of the same body whose variables this one reads. */
  needs: number[];
}

/** Orders a parallel body so that each statement comes after those that write what it reads. */
export function orderByDataFlow(body: Statement[], path: JsonPath, problems: Problems): FlowEntry[] {
  const pathOf = (index: number): JsonPath => [...path, index];
  const labels = body.map((statement, index) => labelOf(statement, pathOf(index)));
  const writers = new Map<string, number>();
  body.forEach((statement, index) => {
    for (const name of writesOf(statement)) {
      const first = writers.get(name) ?? index;
      writers.set(name, first);
      if (first === index) continue;
      problems.report(
        ProgramCode.TwoWriters,
        [pathOf(index), pathOf(first)],
        `${labels[first]} and ${labels[index]} run in parallel, and both write ${JSON.stringify(name)}`,
        'Give each a variable of its own, or put them in a block that runs in order.',
      );
    }
  });

  const entries = body.map((statement, index): FlowEntry => {
    const needs = new Set(Array.from(readsOf(statement), (name) => writers.get(name) ?? index));
    needs.delete(index);
    return { index, needs: [...needs] };
  });
  const toTasks = (locate?: Locate): (GraphTask & { entry: FlowEntry })[] =>
    entries.map((entry) => {
      const location = locate?.(pathOf(entry.index));
      const dependencies = entry.needs.map((need) => ({ name: labels[need], location }));
      return { entry, name: labels[entry.index], dependencies };
    });
  const planned = buildPlan(toTasks());
  if (planned.ok) return planned.tasks.map(({ entry }) => entry);

  // Finding places costs a second parse, so only a cycle pays for it.
  const located = buildPlan(toTasks(problems.locate));
  if (!located.ok) located.diagnostics.forEach((diagnostic) => problems.add(diagnostic));
  return entries.map(({ index }) => ({ index, needs: [] }));
}
