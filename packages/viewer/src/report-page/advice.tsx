import type { VNode } from 'preact';
import type { Report } from '../launch/analyse.js';
import { formatDeferral, formatSaving } from '../launch/phrases.js';
import { count, formatDuration } from '../words.js';
import type { PanelProps } from './subject.js';
import { TaskLink } from './task-link.js';

const MAX_ROWS = 30;

/** Where to look first, shown while no task is selected. */
export function Advice(props: PanelProps): VNode {
  const { report, shape } = props.subject;
  const title = report ? 'What to fix first' : shape.cycles.length > 0 ? 'Cycles' : 'Most waited for';
  return (
    <section class="panel about" aria-label={title}>
      <header>
        <h2>{title}</h2>
      </header>
      <div class="scrolls">
        {report ? (
          <Savings {...props} report={report} />
        ) : shape.cycles.length > 0 ? (
          <Cycles {...props} />
        ) : (
          <Hubs {...props} />
        )}
      </div>
    </section>
  );
}

function Savings({ report, ...props }: PanelProps & { report: Report }): VNode {
  const { tasks } = report.launch;
  const failed = [...tasks.keys()].filter((task) => tasks[task].status === 'failed');
  const ranked = report.ranking.filter(
    (task) => tasks[task].run!.parts.length > 0 && report.findings[task]!.ifInstant,
  );
  return (
    <>
      {failed.slice(0, MAX_ROWS).map((task) => (
        <p class="entry problem">
          <TaskLink {...props} task={task} /> failed: {tasks[task].error}
        </p>
      ))}
      <table>
        <thead>
          <tr>
            <th>Task</th>
            <th class="number">Took</th>
            <th class="number">Slack</th>
            <th colspan={2}>Saves if instant</th>
            {report.launch.of === undefined && <th>Saves if deferred</th>}
          </tr>
        </thead>
        <tbody>
          {ranked.slice(0, MAX_ROWS).map((task) => {
            const { slack, ifInstant, ifDeferred } = report.findings[task]!;
            const share = ifInstant!.least / (report.findings[ranked[0]]!.ifInstant!.most || 1);
            return (
              <tr>
                <td class="stretch">
                  <TaskLink {...props} task={task} />
                </td>
                <td class="number">{props.subject.weights && formatDuration(props.subject.weights[task])}</td>
                <td class="number">{formatDuration(slack)}</td>
                <td class="number saving">{formatSaving(ifInstant!)}</td>
                <td class="gain">
                  <div>
                    <i style={{ width: `${Math.min(1, share) * 100}%` }} />
                  </div>
                </td>
                {ifDeferred && <td>{formatDeferral(ifDeferred)}</td>}
              </tr>
            );
          })}
        </tbody>
      </table>
    </>
  );
}

function Cycles(props: PanelProps): VNode {
  return (
    <>
      {props.subject.shape.cycles.map((group) => (
        <p class="entry">
          {group.map((task, index) => [index > 0 && ', ', <TaskLink {...props} task={task} />])} wait for each
          other.
        </p>
      ))}
    </>
  );
}

function Hubs(props: PanelProps): VNode {
  const { awaitedBy } = props.subject.shape;
  const hubs = [...awaitedBy.keys()].filter((task) => awaitedBy[task].length > 0);
  hubs.sort((a, b) => awaitedBy[b].length - awaitedBy[a].length);
  return (
    <table>
      <tbody>
        {hubs.slice(0, MAX_ROWS).map((task) => (
          <tr>
            <td class="stretch">
              <TaskLink {...props} task={task} />
            </td>
            <td class="number quiet">{count(awaitedBy[task].length, 'dependent')}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
