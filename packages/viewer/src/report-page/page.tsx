import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { ThemeButton } from '../browser/theme.js';
import { traitsOf } from '../graph-model.js';
import { count } from '../words.js';
import { Advice } from './advice.js';
import { Details } from './details.js';
import { GraphPanel } from './graph-panel.js';
import type { PageData } from './page-data.js';
import { subjectOf } from './subject.js';
import { Summary } from './summary.js';
import { TaskList } from './task-list.js';
import { Timeline } from './timeline.js';

const searchable = (text: string): string => text.normalize('NFKC').toLowerCase();

export function Page(data: PageData): VNode {
  const subject = useMemo(() => subjectOf(data), []);
  const { graph, order, report, labels } = subject;
  const [selected, select] = useState<number>();
  const [query, setQuery] = useState('');
  const searchBox = useRef<HTMLInputElement>(null);

  const matches = useMemo(() => {
    const words = searchable(query).split(/\s+/).filter(Boolean);
    const found = (task: number): boolean => {
      const name = searchable(graph.tasks[task].name);
      return words.every((word) => name.includes(word));
    };
    return words.length > 0 ? new Set(order.filter(found)) : undefined;
  }, [query]);
  const rows = useMemo(() => (matches ? [...matches] : order), [matches]);

  useLayoutEffect(() => {
    addEventListener('keydown', (event) => {
      if (event.key === 'Escape') {
        select(undefined);
        setQuery('');
      } else if (event.key === '/' && event.target !== searchBox.current) {
        event.preventDefault();
        searchBox.current!.select();
      }
    });
  }, []);
  const selectNextMatch = (event: KeyboardEvent): void => {
    if (event.key === 'Enter') select(rows[(rows.indexOf(selected!) + 1) % rows.length]);
  };

  const shared = { subject, selected, onSelect: select };
  return (
    <div class={report ? 'page with-timeline' : 'page'}>
      <header class="top">
        <Summary subject={subject} />
        <div class="search" role="search">
          <span class="quiet" role="status">
            {matches && `${matches.size} of ${count(order.length, 'task')}`}
          </span>
          <input
            ref={searchBox}
            type="search"
            aria-label="Find a task"
            placeholder="Find a task ( / )"
            value={query}
            onInput={(event) => setQuery(event.currentTarget.value)}
            onKeyDown={selectNextMatch}
          />
          <ThemeButton />
        </div>
      </header>
      <main>
        {report ? (
          <Timeline {...shared} report={report} matches={matches} />
        ) : (
          <section class="panel tasks" aria-label="Tasks">
            <header>
              <h2>Tasks, dependencies first</h2>
            </header>
            <TaskList
              {...shared}
              rows={rows}
              rowHeight={26}
              cells={(task) => (
                <>
                  <span class="name">{labels[task]}</span>
                  {traitsOf(graph.tasks[task]).map((trait) => (
                    <span class="tag">{trait}</span>
                  ))}
                </>
              )}
            />
          </section>
        )}
        <GraphPanel {...shared} matches={matches} />
        {selected === undefined ? <Advice {...shared} /> : <Details {...shared} task={selected} />}
      </main>
    </div>
  );
}
