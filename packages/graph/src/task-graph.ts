import type { SourceLocation } from './diagnostic.js';

/** A name as its author wrote it. */
export interface NameReference {
  name: string;
  location?: SourceLocation;
}

/** A task as declared, before any check. */
export interface GraphTask extends NameReference {
  /** Must exist, and succeed first. */
  dependencies?: readonly NameReference[];
  /** Waited for if they exist, whatever their outcome. */
  optionalDependencies?: readonly NameReference[];
  /** Those that exist optionally depend on this task. */
  before?: readonly NameReference[];
}

export type EdgeKind = 'required' | 'optional' | 'before';

/** Task `from` waits for task `to`. Both are indexes into the tasks. */
export interface Edge {
  from: number;
  to: number;
  kind: EdgeKind;
  location?: SourceLocation;
}

/** Tasks with their names resolved to edges. It may have cycles. */
export interface TaskGraph<Task extends GraphTask = GraphTask> {
  tasks: Task[];
  indexOf: Map<string, number>;
  /** For each task, one edge to each task that it waits for. */
  edges: Edge[][];
}

/** An edge in words, such as "Cache depends on Session". */
export function describeEdge({ tasks }: TaskGraph, { from, to, kind }: Edge): string {
  const waiter = tasks[from].name;
  const awaited = tasks[to].name;
  if (kind === 'before') return `${awaited} runs before ${waiter}`;
  return `${waiter} ${kind === 'optional' ? 'optionally depends' : 'depends'} on ${awaited}`;
}
