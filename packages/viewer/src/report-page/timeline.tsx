import { ticks } from 'd3-array';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Choice } from '../browser/choice.js';
import { classes, noteOf } from '../browser/marks.js';
import { textWidth } from '../browser/text-fit.js';
import type { Report } from '../launch/analyse.js';
import { formatDuration } from '../words.js';
import type { PanelProps, Subject } from './subject.js';
import { TaskList } from './task-list.js';

interface TimelineProps extends PanelProps {
  report: Report;
  /** What a search found, which is shown whatever the filter. */
  matches?: Set<number>;
}

/** Up to this many tasks, rows have room to be tall. */
const FEW = 14;
/** Beyond this many, a screenful of the first rows says little, so the page opens on the slowest. */
const MANY = 60;
const SLOWEST = 8;
const SCREENFUL = 22;
/** Later tasks are in sight at first only if they leave the launch this share of the width. */
const LAUNCH_SHARE = 0.6;

/** A bar for each task, split into its parts, with the critical path marked. */
export function Timeline({ report, matches, ...shared }: TimelineProps): VNode {
  const { subject, selected, onSelect } = shared;
  const { labels, critical, order } = subject;
  const { tasks } = report.launch;
  const { lastEnd, nameWidth, retried } = useMemo(() => {
    const longest = labels.reduce((longest, label) => (label.length > longest.length ? label : longest), '');
    return {
      retried: tasks.some(({ attempts }) => attempts > 1),
      lastEnd: tasks.reduce((latest, { run }) => Math.max(latest, run?.end ?? 0), 0),
      nameWidth: Math.max(116, Math.ceil(textWidth(longest, '600 13px')) + 36),
    };
  }, []);
  const laterTasksFit = report.end - report.start >= lastEnd * LAUNCH_SHARE;
  const [range, setRange] = useState<'Launch' | 'Whole trace'>(laterTasksFit ? 'Whole trace' : 'Launch');
  const filters = tasks.length > MANY ? (['Slowest', 'All'] as const) : (['All'] as const);
  const [filter, setFilter] = useState<'Slowest' | 'All' | 'Critical path'>(filters[0]);
  const rows = useMemo(() => {
    if (filter === 'All' || matches) return matches ? [...matches] : order;
    const notable = filter === 'Slowest' ? notableTasks(subject) : critical;
    return order.filter((task) => notable.has(task) || task === selected);
  }, [matches, filter, filter === 'All' || selected]);

  const [from, to] = range === 'Launch' ? [report.start, report.end] : [0, lastEnd];
  const span = Math.max(to - from, 0.01);
  const percent = (time: number): number => ((time - from) / span) * 100;
  const between = (start: number, end: number): { left: string; width: string } => {
    const [left, right] = [start, end].map((time) => Math.max(0, Math.min(120, percent(time))));
    return { left: `${left}%`, width: `${right - left}%` };
  };
  const marks = ticks(from, from + span, 5);
  const rowHeight = tasks.length <= FEW ? 34 : 20;

  const cells = (task: number): VNode => {
    const { run } = tasks[task];
    const finding = report.findings[task];
    const note = noteOf(subject, task);
    const inSight = run && percent(run.start) <= 100.01;
    // A long note would run off the right edge, so it goes before its bar.
    const noteFirst =
      !inSight || (percent(run.end) > 100.01 - (note.length - 7) * 1.4 && percent(run.start) > 30);
    const notePlace = noteFirst
      ? { right: `${inSight ? 100 - percent(run.start) : 0}%` }
      : { left: `${Math.min(100, percent(run.end))}%` };
    return (
      <>
        <span class="name">{labels[task]}</span>
        <span class="track">
          {run && finding && run.parts.length > 0 && (
            <>
              <i class="queued" style={between(finding.readyAt, run.start)} />
              {finding.slack > span / 200 && (
                <i class="slack" style={between(run.end, run.end + finding.slack)} />
              )}
            </>
          )}
          {inSight &&
            run.parts.map(({ name, start, end }) => <i class={`part ${name}`} style={between(start, end)} />)}
          <span class="note" style={notePlace}>
            {run && !inSight ? `${note} · at ${formatDuration(run.start)} →` : note}
          </span>
        </span>
      </>
    );
  };

  const links = useMemo(() => {
    const rowOf = new Map(rows.map((task, row) => [task, row + 0.5]));
    const steps = report.criticalPath.filter((task) => rowOf.has(task));
    const at = (task: number, edge: 'start' | 'end'): string => `${percent(tasks[task].run![edge])}`;
    return steps
      .slice(1)
      .map(
        (task, index) =>
          `M${at(steps[index], 'end')} ${rowOf.get(steps[index])}V${rowOf.get(task)}H${at(task, 'start')}`,
      )
      .join('');
  }, [rows, range]);

  return (
    <section
      class="panel tasks timeline"
      aria-label="Timeline"
      style={{ '--names': `min(${nameWidth}px, 38%)` }}
    >
      <header>
        <h2>Timeline</h2>
        <ul class="legend">
          {['loading', 'blocking', 'waiting', ...(retried ? ['pausing'] : [])].map((name) => (
            <li>
              <i class={`part ${name}`} /> {name}
            </li>
          ))}
          {['queued', 'slack'].map((name) => (
            <li>
              <i class={name} /> {name}
            </li>
          ))}
        </ul>
        {!laterTasksFit && (
          <Choice label="Time shown" options={['Launch', 'Whole trace']} value={range} onChange={setRange} />
        )}
        <Choice
          label="Tasks shown"
          options={[...filters, 'Critical path']}
          value={filter}
          onChange={setFilter}
        />
      </header>
      <div class="axis" aria-hidden="true">
        <div class="row">
          <span class="name" />
          <span class="track">
            {marks.map((time) => (
              <span class="tick" style={{ left: `${percent(time)}%` }}>
                {span >= 2000 ? `${time / 1000} s` : `${time} ms`}
              </span>
            ))}
          </span>
        </div>
        <div class="row">
          <span class="name">Critical path</span>
          <span class="track">
            {report.criticalPath
              .filter((task) => subject.weights![task] > span / 1000)
              .map((task) => (
                <span
                  class={classes({ step: true, chosen: task === selected })}
                  style={between(tasks[task].run!.start, tasks[task].run!.end)}
                  title={tasks[task].name}
                  onClick={() => onSelect(task)}
                >
                  <span>{labels[task].split(/[:/]/).at(-1)}</span>
                </span>
              ))}
          </span>
        </div>
      </div>
      <TaskList {...shared} rows={rows} rowHeight={rowHeight} cells={cells}>
        <div class="backdrop" aria-hidden="true">
          {marks.map((time) => (
            <i class="gridline" style={{ left: `${percent(time)}%` }} />
          ))}
          <i class="gridline end" style={{ left: `${percent(report.end)}%` }} />
          <svg
            viewBox={`0 0 100 ${Math.max(1, rows.length)}`}
            preserveAspectRatio="none"
            style={{ height: `${rows.length * rowHeight}px` }}
          >
            <path d={links} />
          </svg>
        </div>
      </TaskList>
    </section>
  );
}

/** The critical path, what failed or still runs, and the slowest of the rest. */
function notableTasks({ order, critical, states, weights }: Subject): Set<number> {
  const slowest = order.filter((task) => !critical.has(task)).sort((a, b) => weights![b] - weights![a]);
  const troubled = order.filter((task) => states![task] === 'failed' || states![task] === 'running');
  return new Set([
    ...critical,
    ...troubled,
    ...slowest.slice(0, Math.max(SLOWEST, SCREENFUL - critical.size)),
  ]);
}
