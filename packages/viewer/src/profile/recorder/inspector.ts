import type { Debugger, Runtime, Session } from 'node:inspector';
import { pathToFileURL } from 'node:url';
import type { LaunchPlan } from '@factotum/runtime';
import type { CallSite, Closing, TaskCode } from '../journal.js';
import { now, offTheClock } from './clock.js';

const SAMPLE_EVERY_MICROSECONDS = 2000;
/** The global through which the inspector reaches the tasks' functions. It is made first, since an app may lock the globals. */
const SUBJECTS = '__factotumFunctions';
const functions: unknown[] = [];
Object.defineProperty(globalThis, SUBJECTS, { value: functions });

let session: Session | undefined;
let sampling = false;

function connected(): Session {
  if (!session) {
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- Loaded late, so that it costs the start nothing.
    session = new (require('node:inspector') as { Session: typeof Session }).Session();
    session.connect();
  }
  return session;
}

/** A session on the app's own thread answers at once. */
function ask<Answer>(method: string, parameters: object = {}): Answer {
  let answer: Answer | undefined;
  connected().post(method, parameters, (_error, result) => (answer = result as Answer));
  return answer!;
}

/** The sampler slows a start by about a tenth, so it runs only where modules cannot be timed one by one. */
export function startSampling(): void {
  if (sampling) return;
  sampling = true;
  offTheClock(() => {
    ask('Profiler.enable');
    ask('Profiler.setSamplingInterval', { interval: SAMPLE_EVERY_MICROSECONDS });
    ask('Profiler.start');
  });
}

export function stopSampling(): Closing['samples'] {
  if (!sampling) return undefined;
  const end = now();
  return { end, profile: ask<NonNullable<Closing['samples']>>('Profiler.stop').profile };
}

/** The URL or path of each script that has been loaded, by its id, and the text of those in which these calls are. */
export function listScripts(calls: CallSite[]): {
  scripts: Map<string, string>;
  texts: Record<string, string>;
} {
  const scripts = new Map<string, string>();
  connected().on('Debugger.scriptParsed', ({ params }) => scripts.set(params.scriptId, params.url));
  ask('Debugger.enable');
  const ids = new Map([...scripts].map(([id, url]) => [url, id]));
  const texts: Record<string, string> = {};
  for (const { file } of calls) {
    const scriptId = ids.get(file) ?? ids.get(pathToFileURL(file).href);
    if (scriptId !== undefined)
      texts[file] ??= ask<Debugger.GetScriptSourceReturnType>('Debugger.getScriptSource', {
        scriptId,
      }).scriptSource;
  }
  ask('Debugger.disable');
  return { scripts, texts };
}

function propertiesOf(objectId: string): Runtime.GetPropertiesReturnType {
  return ask('Runtime.getProperties', { objectId, ownProperties: true });
}

/** Finds where each task's class is written, or else the function of the graph that imports it. */
export function locateTasks({ names, tasks }: LaunchPlan, scripts: Map<string, string>): TaskCode[] {
  for (const { taskClass, load, create } of tasks) functions.push(taskClass ?? load ?? create);
  const list = ask<Runtime.EvaluateReturnType>('Runtime.evaluate', { expression: SUBJECTS }).result;
  const items = propertiesOf(list.objectId!).result;
  const found = names.map((_, task) => {
    const objectId = items[task].value?.objectId;
    if (objectId === undefined) return undefined;
    const { internalProperties } = propertiesOf(objectId);
    const place = internalProperties?.find(({ name }) => name === '[[FunctionLocation]]');
    return place?.value?.value as Debugger.Location | undefined;
  });

  return found.flatMap((place, task) => {
    if (!place) return [];
    const { taskClass } = tasks[task];
    const specifier = taskClass ? undefined : /["'`]([^"'`]+)["'`]/.exec(String(functions[task]))?.[1];
    // A bundle that is not split has the module inside it, and names no file.
    if (!taskClass && specifier === undefined) return [];
    const { scriptId, lineNumber: line, columnNumber: column = 0 } = place;
    return { name: names[task], file: scripts.get(scriptId) ?? '', line, column, specifier };
  });
}
