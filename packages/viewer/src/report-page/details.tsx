import type { Edge } from '@factotum/graph';
import type { VNode } from 'preact';
import { Facts } from '../browser/facts.js';
import { traitsOf } from '../graph-model.js';
import type { Report } from '../launch/analyse.js';
import { importsAsWritten } from '../launch/imports.js';
import { lengthOf } from '../launch/launch.js';
import { formatDeferral, formatFigure, timesOf } from '../launch/figures.js';
import { describeDelay, formatRun } from '../launch/phrases.js';
import { outcomeOfEpisode, whyUnfinished } from '../launch/troubles.js';
import { formatDuration } from '../words.js';
import { Place } from './faults.js';
import type { PanelProps } from './subject.js';
import { TaskLink } from './task-link.js';

const MAX_IMPORTS = 8;

/** All that is known of the selected task. */
export function Details({ task, ...props }: PanelProps & { task: number }): VNode {
  const { graph, shape, report, critical, states } = props.subject;
  const { name, location } = graph.tasks[task];
  const isAsk = ({ from, to }: Edge): boolean =>
    report?.launch.edges[from].every((edge) => edge.to !== to) ?? false;
  const neighbours = (title: string, edges: Edge[], end: 'from' | 'to'): VNode => (
    <section aria-label={title}>
      <h3>
        {title} ({edges.length})
      </h3>
      <ul>
        {edges.map((edge) => (
          <li key={edge[end]}>
            <TaskLink {...props} task={edge[end]} />
            {edge.kind !== 'required' && (
              <span class="tag">{isAsk(edge) ? 'context.launch' : edge.kind}</span>
            )}
            {edge.location && <Place at={edge.location} />}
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
        {location && <Place at={location} />}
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
  const { launch } = report;
  const { run, error, attempts, status, episodes = [] } = launch.tasks[task];
  if (!run) return <p class="quiet">It had not started when the trace was saved.</p>;
  const why = status === 'finished' || status === 'failed' ? '' : whyUnfinished(report, task);
  if (run.parts.length === 0) return <p>It was skipped{why && `: ${why}`}.</p>;

  const finding = report.findings[task];
  const times = Object.entries(timesOf(launch, launch.tasks[task])).filter(([, { most }]) => most >= 0.05);
  const facts = {
    Start: formatDuration(run.start),
    [status === 'running' ? 'So far' : 'Took']: formatRun(launch.tasks[task]),
    ...Object.fromEntries(
      times.map(([name, time]) => [name[0].toUpperCase() + name.slice(1), formatFigure(time)]),
    ),
    Attempts: attempts > 1 && attempts,
    Slack: finding !== null && formatDuration(finding.slack),
    'Saves if instant': finding?.ifInstant && formatFigure(finding.ifInstant),
    'Saves if deferred': finding?.ifDeferred && formatDeferral(finding.ifDeferred),
  };
  const imports = importsAsWritten(launch, Infinity)
    .filter(({ tasks }) => tasks.includes(task))
    .slice(0, MAX_IMPORTS)
    .map(({ name, time }) => `${name} (${formatDuration(time)})`);
  const delay = describeDelay(report, task);
  return (
    <>
      <Facts facts={facts} />
      {error !== undefined && (
        <p class="problem">{status === 'failed' ? error : `An attempt failed: ${error}`}</p>
      )}
      {why && <p>{status === 'running' ? `It was still running ${why}.` : `It was ${status}: ${why}.`}</p>}
      {delay && <p>It {delay}.</p>}
      {imports.length > 0 && <p>It brings in {imports.join(', ')}.</p>}
      {!finding && <p class="quiet">The launch did not wait for it.</p>}
      {episodes.map((episode) => (
        <p class={episode.status === 'failed' ? 'problem' : 'quiet'}>
          {[
            `At ${formatDuration(episode.start)}: ${episode.name}`,
            episode.name !== 'died' && formatDuration(lengthOf(episode)),
            outcomeOfEpisode(episode),
          ]
            .filter(Boolean)
            .join(' · ')}
        </p>
      ))}
    </>
  );
}
