export { shapeOf, type GraphModel, type ModelTask } from '../graph-model.js';
export { count, formatDuration } from '../words.js';
export { Choice } from './choice.js';
export type { Marks, TaskState } from './marks.js';
export { GraphView } from './graph-view.js';
export { addStyles, ThemeButton } from './theme.js';
