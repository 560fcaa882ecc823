export { Resolver, type Resolution } from './resolver.js';
export type { Tsconfig } from './tsconfig.js';
export { openWorkspace, type Workspace } from './workspace.js';
