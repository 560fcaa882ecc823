import type { VNode } from 'preact';
import { headline, pathShares } from '../launch/phrases.js';
import { count, formatDuration } from '../words.js';
import type { Subject } from './subject.js';

/** The page's title, and the figures that go with it. */
export function Summary({ subject: { graph, shape, report } }: { subject: Subject }): VNode {
  const tasks = count(graph.tasks.length, 'task');
  if (!report) {
    const cycles = shape.cycles.length;
    return (
      <div>
        <h1>Task graph</h1>
        <p class="quiet">
          {tasks} · {count(graph.edges.flat().length, 'edge')} ·{' '}
          {cycles > 0 ? <b class="problem">{count(cycles, 'cycle')}</b> : 'no cycles'}
        </p>
      </div>
    );
  }
  const { beganAfter } = report.launch;
  const shares = pathShares(report).map(([name, time]) => `${formatDuration(time)} ${name}`);
  const facts = [
    tasks,
    `${report.criticalPath.length} on the critical path${shares.length > 0 ? `: ${shares.join(', ')}` : ''}`,
    beganAfter !== undefined && `began ${formatDuration(beganAfter)} after the process or page`,
  ];
  return (
    <div>
      <h1 class={report.outcome === 'failed' ? 'problem' : undefined}>{headline(report)}</h1>
      <p class="quiet">{facts.filter(Boolean).join(' · ')}</p>
    </div>
  );
}
