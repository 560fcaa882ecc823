export { compile } from './compiled.js';
export { cacheName, readCache, userCacheFolder, writeCache } from './files.js';
