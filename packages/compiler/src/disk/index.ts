export { cachePath } from './cache-path.js';
export { ObservedDisk, type Observation, type Recorded } from './observed-disk.js';
export { foldersUpFrom, isInstalled, isWithin, relativePosix } from './paths.js';
export { unreadable, UnreadableFile } from './unreadable-file.js';
export { isGenerated, writeOutputs, type Output } from './write-outputs.js';
