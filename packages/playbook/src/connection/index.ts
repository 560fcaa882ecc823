export { ConnectionError, type Message } from './channel.js';
export { runDirectly, type DirectJob } from './direct.js';
export { expandedWord, hiddenScript, scriptLoaderOf, LOGIN_SHELL, type Invocation, type Job } from './job.js';
export { MAX_INLINE_BYTES, type FileName, type JobOutcome, type Session } from './session.js';
export { Sessions } from './sessions.js';
export {
  asBoolean,
  isPasswordVariable,
  passwordsIn,
  routeOf,
  SETTING_VARIABLES,
  settingProblem,
  bearsOn,
  unmetRule,
  type Route,
} from './settings.js';
export type { Worker } from './worker.js';
