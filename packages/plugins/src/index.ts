export { parsesWithDecorators } from './decorators/compile.js';
export { erase, erasuresByFile, type Erasure } from './decorators/erase.js';
export { lowerDecorators, mayHaveDecorators } from './decorators/lower.js';
export { loadSupport, resolveSupport } from './decorators/support.js';
