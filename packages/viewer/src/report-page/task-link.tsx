import type { VNode } from 'preact';
import type { PanelProps } from './subject.js';

/** A task's name, which selects it. */
export function TaskLink({ subject, onSelect, task }: PanelProps & { task: number }): VNode {
  const follow = (): void => {
    onSelect(task);
    // The link goes away with its panel, and would take the keyboard's place in the page along.
    requestAnimationFrame(() => document.querySelector<HTMLElement>('.about h2')?.focus());
  };
  return (
    <button class="link" title={subject.graph.tasks[task].name} onClick={follow}>
      {subject.labels[task]}
    </button>
  );
}
