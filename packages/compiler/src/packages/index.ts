export { choosesCode, entrySource, targetsOf, wildcardSubpath } from './entry-sources.js';
export { Ohpm } from './ohpm.js';
export { Packages, type Package } from './packages.js';
export { whereInstalled } from './plug-n-play.js';
