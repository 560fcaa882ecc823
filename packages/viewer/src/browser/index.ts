export { type GraphModel } from '../graph-model.js';
export { count, formatDuration } from '../words.js';
export { Facts } from './facts.js';
export type { Marks, TaskState } from './marks.js';
export { GraphView } from './graph-view.js';
export { addStyles, ThemeButton } from './theme.js';
