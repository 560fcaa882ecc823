import { pathPlaces, placeAt, type Diagnostic, type Edge } from '@factotum/graph';
import { PlanCode } from './codes.js';
import type { PlannedTask } from './launch-plan.js';
import { isDeferred, isLazy, requiredBy, type DeclaredGraph } from './requirements.js';

/** Reports each `before` whose task may not yet be scheduled when the other one starts. */
export function checkBefore(graph: DeclaredGraph, placed: PlannedTask[]): Diagnostic[] {
  const runsUnasked = requiredBy(graph, (task) => !isLazy(task));
  const dueUngated = requiredBy(graph, (task) => !isLazy(task) && task.settings.gate === undefined);

  function obstacle(first: number, second: number): { option: 'phase' | 'gate'; reason: string } | undefined {
    // When a task runs only on request, no phase or gate is known to come after it.
    if (!runsUnasked.has(second)) return undefined;
    const { declaration, phase, gates, inStartup } = placed[first];
    const later = placed[second];
    const gate = gates.find((name) => !later.gates.includes(name));
    if (gate !== undefined) return { option: 'gate', reason: `waits for the gate ${JSON.stringify(gate)}` };
    if (isLazy(declaration)) {
      const pulledIn = later.inStartup
        ? inStartup
        : (dueUngated.has(second) ? dueUngated : runsUnasked).has(first);
      return pulledIn ? undefined : { option: 'phase', reason: 'is lazy, and nothing requires it in time' };
    }
    if (phase === 'deferred' && (later.inStartup || later.phase === 'startup')) {
      return {
        option: 'phase',
        reason: isDeferred(declaration) ? 'is deferred' : 'requires a deferred task',
      };
    }
    return undefined;
  }

  function check(edge: Edge): Diagnostic[] {
    const found = edge.kind === 'before' ? obstacle(edge.to, edge.from) : undefined;
    if (!found) return [];
    const [first, second] = [graph.tasks[edge.to], graph.tasks[edge.from]];
    return [
      {
        code: PlanCode.ImpossibleBefore,
        message: `${first.name} cannot run before ${second.name}, because ${first.name} ${found.reason}`,
        places: [
          ...pathPlaces(graph, [edge]),
          ...placeAt(first.settingLocations[found.option], `${first.name} ${found.reason}`),
        ],
        fix: `Give both tasks the same ${found.option}, or remove ${JSON.stringify(second.name)} from this list.`,
      },
    ];
  }

  return graph.tasks.flatMap((task, to) =>
    // From the declarations, because the graph keeps one edge for a pair, and that may be of another kind.
    task.before.flatMap(({ name, location }) => {
      const from = graph.indexOf.get(name);
      if (from === undefined || from === to) return [];
      const diagnostics = check({ from, to, kind: 'before', location });
      const requiredAnyway =
        diagnostics.length > 0 &&
        graph.edges[from].some((edge) => edge.to === to && edge.kind === 'required');
      return requiredAnyway ? [] : diagnostics;
    }),
  );
}
