import type { VNode } from 'preact';
import type { Report, Suspect } from '../launch/analyse.js';
import { formatDeferral, formatFigure, leadingRange } from '../launch/figures.js';
import { nameOfSuspect, originOfSuspect } from '../launch/phrases.js';
import { remarksOf } from '../launch/remarks.js';
import { incidentsOf, troublesOf, type Trouble } from '../launch/troubles.js';
import { count, formatDuration } from '../words.js';
import { Faults } from './faults.js';
import type { PanelProps } from './subject.js';
import { TaskLink } from './task-link.js';

const MAX_ROWS = 30;

/** Where to look first, shown while no task is selected. */
export function Advice(props: PanelProps): VNode {
  const { report, cycles, errors } = props.subject;
  const faults = errors.length > 0 ? 'Errors' : cycles.length > 0 && 'Cycles';
  const title = report ? 'What to fix first' : faults || 'Most waited for';
  return (
    <section class="panel about" aria-label={title}>
      <header>
        <h2>{title}</h2>
      </header>
      <div class="scrolls">
        {report ? (
          <Savings {...props} report={report} />
        ) : faults ? (
          <Faults {...props} />
        ) : (
          <Hubs {...props} />
        )}
      </div>
    </section>
  );
}

function Savings({ report, ...props }: PanelProps & { report: Report }): VNode {
  const ranked = report.ranking.filter(({ ifInstant }) => ifInstant).slice(0, MAX_ROWS);
  const best = Math.max(...ranked.map(({ ifInstant }) => leadingRange(ifInstant!).most));
  const deaths = incidentsOf(report.launch).filter(({ name }) => name === 'died');
  return (
    <>
      {troublesOf(report)
        .slice(0, MAX_ROWS)
        .map((trouble) => (
          <TroubleEntry {...props} trouble={trouble} />
        ))}
      {deaths.slice(0, MAX_ROWS).map(({ task, start, error }) => (
        <p class="entry problem">
          <TaskLink {...props} task={task} /> died at {formatDuration(start)}: {error}
        </p>
      ))}
      <table class="savings">
        <thead>
          <tr>
            <th>Task or import</th>
            <th class="number took">Took</th>
            <th class="number minor">Slack</th>
            <th class="number">Saves if instant</th>
            <th class="minor" />
            {report.launch.of === undefined && <th>Saves if deferred</th>}
          </tr>
        </thead>
        <tbody>
          {ranked.map((suspect) => (
            <SuspectRow {...props} report={report} suspect={suspect} best={best} />
          ))}
        </tbody>
      </table>
      {remarksOf(report).map((remark) => (
        <p class="entry remark">{remark}</p>
      ))}
    </>
  );
}

function TroubleEntry({
  trouble: { tasks, status, why },
  ...props
}: PanelProps & { trouble: Trouble }): VNode {
  return (
    <p class={status === 'failed' ? 'entry problem' : 'entry'}>
      {tasks.length === 1 ? <TaskLink {...props} task={tasks[0]} /> : count(tasks.length, 'task')} {status}
      {why && (status === 'still running' ? ` ${why}` : `: ${why}`)}
    </p>
  );
}

interface SuspectRowProps extends PanelProps {
  report: Report;
  suspect: Suspect;
  /** The saving that fills a whole bar. */
  best: number;
}

function SuspectRow({ report, suspect, best, ...props }: SuspectRowProps): VNode {
  const { least, most } = leadingRange(suspect.ifInstant!);
  const finding = suspect.kind === 'task' ? report.findings[suspect.task] : undefined;
  const isRunning = suspect.kind === 'task' && report.launch.tasks[suspect.task].status === 'running';
  const share = (time: number): { width: string } => ({ width: `${Math.min(1, time / (best || 1)) * 100}%` });
  return (
    <tr>
      <td class="subject">
        {suspect.kind === 'task' ? (
          <TaskLink {...props} task={suspect.task} />
        ) : (
          <>
            {nameOfSuspect(report, suspect)} <span class="quiet">{originOfSuspect(report, suspect)}</span>
          </>
        )}
      </td>
      <td class="number took">{isRunning ? 'still running' : formatDuration(suspect.time)}</td>
      <td class="number minor">{finding && formatDuration(finding.slack)}</td>
      <td class="number saving">
        <Clauses text={formatFigure(suspect.ifInstant!)} />
      </td>
      <td class="gain minor">
        <div>
          <i style={share(least)} />
          <i class="perhaps" style={share(most - least)} />
        </div>
      </td>
      {report.launch.of === undefined && (
        <td class="deferral">
          {finding?.ifDeferred && <Clauses text={formatDeferral(finding.ifDeferred)} />}
        </td>
      )}
    </tr>
  );
}

/** A figure's text, which wraps only between its clauses. */
function Clauses({ text }: { text: string }): VNode {
  return (
    <>{text.split(/(?<=,) | (?=[+(])/).flatMap((clause) => [<span class="clause">{clause}</span>, ' '])}</>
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
            <td class="subject">
              <TaskLink {...props} task={task} />
            </td>
            <td class="number quiet">{count(awaitedBy[task].length, 'dependent')}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
