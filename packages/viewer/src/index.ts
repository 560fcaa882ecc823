export { ViewerCode } from './codes.js';
export { declaredGraph } from './declared-graph.js';
export { graphAsDot } from './formats/dot.js';
export { graphAsHtml, reportAsHtml } from './formats/html.js';
export { graphAsJson } from './formats/json.js';
export { graphAsMermaid } from './formats/mermaid.js';
export { graphAsText } from './formats/text.js';
export { analyse, type Report } from './launch/analyse.js';
export type { Launch } from './launch/launch.js';
export { headline, totalTime } from './launch/phrases.js';
export { readTrace } from './launch/read-trace.js';
export { reportAsJson } from './launch/report-json.js';
export { reportAsText } from './launch/report-text.js';
export { withSources } from './launch/sources.js';
export { taskTimingsOf } from './launch/timings.js';
export { traceOfJournal } from './profile/journal-trace.js';
export {
  extendJournal,
  FOLDER_VARIABLE,
  JOURNAL_SUFFIX,
  LAUNCHED_AGAIN_FILE,
  LEAVING_FILE,
  LEAVING_MS,
  readJournal,
  READER_VARIABLE,
  RECORDER_FILE,
  SETTLED_FILE,
  STOP_FILE,
  WENT_ON_FILE,
  type CallSite,
  type Journal,
} from './profile/journal.js';
export { explainWait } from './why.js';
export { isAlive } from './profile/processes.js';
