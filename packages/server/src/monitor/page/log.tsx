import { count } from '@factotum/viewer/browser/index';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { LogView } from '../../model/views.js';
import type { Paged } from './client.js';
import { describeMoment, Moment } from './moment.js';
import { Pager } from './pager.js';
import { Problem } from './problem.js';
import { useRun } from './use-run.js';

const PAGE_SIZE = 10;

type Listing = Paged<LogView> & { dropped: number; cutOffBursts: string[] };

/** What was cut off goes on if its server was only out of touch. */
function mayChange({ items, cutOffBursts }: Listing): boolean {
  return cutOffBursts.length > 0 || items.some(({ unfinished, cutOff }) => unfinished ?? cutOff);
}

/** What a run's steps, or one of them, printed, and their errors' stacks. */
export function Log({
  run,
  step,
  onShow,
}: {
  run: string;
  step?: string;
  onShow: (step: string) => void;
}): VNode | null {
  const [page, setPage] = useState(1);
  const query = new URLSearchParams({ page: `${page}`, pageSize: `${PAGE_SIZE}`, ...(step && { step }) });
  const { data, problem } = useRun<Listing>(run, `/logs?${query}`, mayChange);
  if (!data?.total && !data?.dropped && !data?.cutOffBursts.length && page === 1)
    return <Problem text={problem} />;
  const pages = Math.max(page, Math.ceil((data?.total ?? 0) / PAGE_SIZE));

  return (
    <section aria-label="Log">
      <div class="heading">
        <h3>Log{pages > 1 && `, page ${page} of ${pages}`}</h3>
        {pages > 1 && (
          <Pager page={page} pages={pages} labels={['Earlier entries', 'Later entries']} onTurn={setPage} />
        )}
      </div>
      {data && data.dropped > 0 && (
        <p class="quiet">
          The run printed too much to keep it all. Its oldest entries are gone: {data.dropped}.
        </p>
      )}
      {data && data.cutOffBursts.length > 0 && (
        <p class="quiet">
          A server stopped or lost touch during a burst of quick calls of {data.cutOffBursts.join(', ')}.
        </p>
      )}
      {data?.items.map(
        ({ id, step, attempt, at, lines, dropped, unfinished, cutOff, error, stack, reason }) => (
          <div key={id} class="log-entry">
            <p class="quiet">
              <button class="link" onClick={() => onShow(step)}>
                Step {step}
              </button>
              , attempt {attempt}, <Moment at={at} />
              {dropped > 0 && ` · ${count(dropped, 'line')} not kept`}
              {unfinished && ' · still running'}
              {cutOff && ' · cut off when its server stopped or lost touch'}
            </p>
            {reason && (
              <p class="quiet">
                {lines.length > 0 ? 'Some of this is' : 'This is'} hidden. {reason}
              </p>
            )}
            {(lines.length > 0 || error !== undefined) && (
              <pre>
                {lines.map((line) => (
                  <div class={line.stream} title={describeMoment(line.at)}>
                    {line.unknownOrigin && <span class="quiet">[perhaps from another step] </span>}
                    {line.text || '\n'}
                  </div>
                ))}
                {(stack ?? error) && <div class="problem">{stack ?? error}</div>}
              </pre>
            )}
          </div>
        ),
      )}
    </section>
  );
}
