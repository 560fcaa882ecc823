export type { TaskDeclaration } from './task-declaration.js';
