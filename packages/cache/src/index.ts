export { compile } from './compiled.js';
export { cacheName, readCache, userCacheFolder, writeCache } from './files.js';
export { reuseRequiredCode } from './required.js';
