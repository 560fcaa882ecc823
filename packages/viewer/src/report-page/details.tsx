import type { Edge, SourceLocation } from '@factotum/graph';
import type { VNode } from 'preact';
import { Facts } from '../browser/facts.js';
import { traitsOf } from '../graph-model.js';
import type { Report } from '../launch/analyse.js';
import { timeByPart } from '../launch/launch.js';
import { describeDelay, formatDeferral, formatSaving } from '../launch/phrases.js';
import { formatDuration } from '../words.js';
import type { PanelProps } from './subject.js';
import { TaskLink } from './task-link.js';

const placeOf = ({ file, line, column }: SourceLocation): string => `${file}:${line}:${column}`;

/** All that is known of the selected task. */
export function Details({ task, ...props }: PanelProps & { task: number }): VNode {
  const { graph, shape, report, critical, states } = props.subject;
  const { name, location } = graph.tasks[task];
  const neighbours = (title: string, edges: Edge[], end: 'from' | 'to'): VNode => (
    <section aria-label={title}>
      <h3>
        {title} ({edges.length})
      </h3>
      <ul>
        {edges.map((edge) => (
          <li key={edge[end]}>
            <TaskLink {...props} task={edge[end]} />
            {edge.kind !== 'required' && <span class="tag">{edge.kind}</span>}
            {edge.location && (
              <code class="quiet" title={placeOf(edge.location)}>
                {placeOf(edge.location)}
              </code>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
  return (
    <section class="panel about" aria-label="Selected task">
      <header>
        <h2 tabindex={-1}>{name}</h2>
        {critical.has(task) && <span class="tag critical">critical path</span>}
        {shape.inCycle(task) && (
          <span class="tag" data-state="failed">
            in a cycle
          </span>
        )}
        {states?.[task] && (
          <span class="tag" data-state={states[task]}>
            {states[task]}
          </span>
        )}
        {traitsOf(graph.tasks[task]).map((trait) => (
          <span class="tag">{trait}</span>
        ))}
        {location && <code class="place">{placeOf(location)}</code>}
        <button aria-label="Close" onClick={() => props.onSelect(undefined)}>
          ×
        </button>
      </header>
      <div class="scrolls details" key={task}>
        {report && <Times report={report} task={task} />}
        <div class="neighbours">
          {neighbours('Dependencies', graph.edges[task], 'to')}
          {neighbours('Dependents', shape.awaitedBy[task], 'from')}
        </div>
      </div>
    </section>
  );
}

function Times({ report, task }: { report: Report; task: number }): VNode {
  const { run, error, attempts, status } = report.launch.tasks[task];
  if (!run) return <p class="quiet">It had not started when the trace was saved.</p>;
  const finding = report.findings[task];
  const parts = Object.entries(timeByPart(run.parts)).filter(([, time]) => time > 0);
  const facts = {
    Start: formatDuration(run.start),
    Took: formatDuration(run.end - run.start),
    ...Object.fromEntries(
      parts.map(([name, time]) => [name[0].toUpperCase() + name.slice(1), formatDuration(time)]),
    ),
    Attempts: attempts > 1 && attempts,
    Slack: finding !== null && formatDuration(finding.slack),
    'Saves if instant': finding?.ifInstant && formatSaving(finding.ifInstant),
    'Saves if deferred': finding?.ifDeferred && formatDeferral(finding.ifDeferred),
  };
  const delay = describeDelay(report, task);
  return (
    <>
      <Facts facts={facts} />
      {error !== undefined && (
        <p class="problem">{status === 'failed' ? error : `An attempt failed: ${error}`}</p>
      )}
      {delay && <p>It {delay}.</p>}
      {!finding && <p class="quiet">The launch did not wait for it.</p>}
    </>
  );
}
