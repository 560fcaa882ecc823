import { buildPlan, checkGraph, nearestName, shortestPath } from '@factotum/graph';
import { formatDiagnostics } from '@factotum/graph/format';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';

const tasksOf = (graph) =>
  Object.entries(graph).map(([name, dependencies], line) => ({
    name,
    location: { file: 'tasks.ts', line: line + 1, column: 1 },
    dependencies: dependencies.map((each, column) => ({
      name: each,
      location: { file: 'tasks.ts', line: line + 1, column: column + 2 },
    })),
  }));
const messages = (graph) => checkGraph(tasksOf(graph)).diagnostics.map(({ message }) => message);

const randomGraph = (acyclic) =>
  fc.integer({ min: 1, max: 14 }).chain((size) =>
    fc
      .tuple(
        fc.array(fc.tuple(fc.nat(size - 1), fc.nat(size - 1)), { maxLength: size * 2 }),
        fc.shuffledSubarray([...Array(size).keys()], { minLength: size }),
      )
      .map(([edges, order]) => {
        const graph = Object.fromEntries(order.map((task) => [`t${task}`, []]));
        for (const [from, to] of edges)
          if (acyclic ? from > to : from !== to) graph[`t${from}`].push(`t${to}`);
        return graph;
      }),
  );

function reachable(graph, from) {
  const seen = new Set(graph[from]);
  for (const name of seen) graph[name].forEach((next) => seen.add(next));
  return seen;
}

describe('plans', () => {
  it('puts each task after its dependencies, with matching edges', () => {
    fc.assert(
      fc.property(randomGraph(true), (graph) => {
        const { plan, tasks } = buildPlan(tasksOf(graph));
        expect([...plan.names].sort()).toEqual(Object.keys(graph).sort());
        expect(tasks.map(({ name }) => name)).toEqual(plan.names);
        plan.names.forEach((name, task) => {
          expect(plan.requires[task].map((each) => plan.names[each])).toEqual([...new Set(graph[name])]);
          for (const dependency of plan.requires[task]) {
            expect(dependency).toBeLessThan(task);
            expect(plan.dependents[dependency]).toContain(task);
          }
        });
        expect(plan.dependents.flat().length).toBe(plan.requires.flat().length);
      }),
      { numRuns: 300 },
    );
  });

  it('keeps the declared order where it is already valid', () => {
    expect(buildPlan(tasksOf({ z: [], m: [], a: ['z'] })).plan.names).toEqual(['z', 'm', 'a']);
  });

  it('sorts a chain of 30,000 without recursion, and finds a cycle as long', () => {
    const chain = Object.fromEntries(Array.from({ length: 30_000 }, (_, i) => [`t${i}`, [`t${i + 1}`]]));
    expect(buildPlan(tasksOf({ ...chain, t30000: [] })).plan.names[0]).toBe('t30000');
    const [cycle, ...others] = buildPlan(tasksOf({ ...chain, t30000: ['t0'] })).diagnostics;
    expect([cycle.places.length, others]).toEqual([30_001, []]);
    expect(formatDiagnostics([cycle]).length).toBeLessThan(10_000);
  });

  it('ignores absent optional tasks, and lets a required edge win over an optional one', () => {
    const { plan } = buildPlan([
      { name: 'b', dependencies: [{ name: 'a' }], optionalDependencies: [{ name: 'ghost' }] },
      { name: 'a', before: [{ name: 'b' }, { name: 'c' }, { name: 'ghost' }] },
      { name: 'c' },
    ]);
    expect(plan).toMatchObject({ names: ['a', 'b', 'c'], requires: [[], [0], []], follows: [[], [], [0]] });
  });

  it('treats names as data', () => {
    const tasks = [{ name: '__proto__', dependencies: [{ name: 'constructor' }] }, { name: 'constructor' }];
    expect(buildPlan(tasks).plan.names).toEqual(['constructor', '__proto__']);
    expect(messages({ a: ['toString'] })).toEqual(['a depends on "toString", but no task has that name']);
  });
});

describe('cycles', () => {
  it('shows every task that is on a cycle, on a real path, and no bystander', () => {
    fc.assert(
      fc.property(randomGraph(false), (graph) => {
        const shown = new Set();
        for (const { message, places } of checkGraph(tasksOf(graph)).diagnostics) {
          const path = message.split(': ')[1].split(' → ');
          expect([path[0], places.length]).toEqual([path.at(-1), path.length - 1]);
          path.slice(1).forEach((name, step) => {
            expect(graph[path[step]]).toContain(name);
            shown.add(name);
          });
        }
        expect(shown).toEqual(new Set(Object.keys(graph).filter((name) => reachable(graph, name).has(name))));
      }),
      { numRuns: 500 },
    );
  });

  it('bounds the reports for one tangle, and says how many tasks remain', () => {
    const spokes = Array.from({ length: 50 }, (_, i) => `s${i}`);
    const hub = { hub: spokes, ...Object.fromEntries(spokes.map((name) => [name, ['hub']])) };
    const { diagnostics } = checkGraph(tasksOf(hub));
    expect(diagnostics).toHaveLength(20);
    expect(diagnostics.at(-1).fix).toContain('30 more');
  });

  it('finds the shortest chain between two tasks', () => {
    const { graph } = checkGraph(tasksOf({ a: ['b', 'c'], b: ['c'], c: ['d'], d: [] }));
    expect(shortestPath(graph, 0, (task) => task === 3).map(({ to }) => to)).toEqual([2, 3]);
    expect(shortestPath(graph, 3, (task) => task === 0)).toBeUndefined();
  });
});

describe('diagnostics', () => {
  it('suggests only names that are close', () => {
    expect(nearestName('databse', ['Cache', 'Database'])).toBe('Database');
    expect(nearestName('Mailer', ['Cache', 'Database'])).toBeUndefined();
    expect(nearestName('A', ['B'])).toBeUndefined();
  });

  it('explains two names that differ only in Unicode form', () => {
    const [{ fix }] = checkGraph(tasksOf({ 'Caf\u00e9': [], a: ['Cafe\u0301'] })).diagnostics;
    expect(fix).toContain('different Unicode forms');
  });

  it('spells out control characters instead of sending them to the terminal', () => {
    const text = formatDiagnostics(checkGraph(tasksOf({ '\x1b[2J': ['\x1b[2J'] })).diagnostics);
    expect(text).toContain('\\x1b[2J waits for itself');
    expect(text).not.toContain('\x1b');
  });
});
