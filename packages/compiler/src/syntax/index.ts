export { exportsOf, ownExportName } from './exports.js';
export { MARKUP } from './markup.js';
export * from './nodes.js';
export { isStruct } from './parse-arkts.js';
export { declarationsIn, importedFrom, isValueReference, lookUp } from './scope.js';
export { firstSyntaxError, SourceFiles } from './source-files.js';
export { keepCompiledTypeScript, ts } from './typescript.js';
