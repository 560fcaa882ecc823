export { KUBERNETES, ModuleCatalog, type ModuleFolders, type Refusal } from './catalog.js';
export { DETACH_MODULE } from './detach-program.js';
export { ARGUMENTS_MARKER, Module } from './module.js';
export { isRestrictedFact, moduleResult, withoutTypeTags } from './module-result.js';
export { PythonPlugins } from './python-plugins.js';
export { callPython, type PythonCall } from './resident.js';
