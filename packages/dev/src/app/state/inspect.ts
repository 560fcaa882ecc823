// What JavaScript hides from a program, and a debugger can see. The session is the process's own, and opens no port.
import { Session, type Runtime } from 'node:inspector';
import { types } from 'node:util';

/** How objects cross between this code and the inspector. */
const desk: { value?: unknown } = {};
const DESK = 'factotum.desk';
const GROUP = { objectGroup: 'factotum' };

const session = new Session();
session.connect();
Object.defineProperty(globalThis, Symbol.for(DESK), { value: desk });

interface Properties extends Runtime.GetPropertiesReturnType {
  privateProperties?: { name: string; value?: Runtime.RemoteObject }[];
}

export interface Insides {
  /** The script that defined the function. Each evaluation of a module is a new one. */
  script?: string;
  /** The variables that a function can see, from the innermost scope outwards, without the globals. */
  scopes: Record<string, unknown>[];
  /** Private fields, what a function is bound to, what a promise gave, and a weak collection's entries. */
  fields: [key: unknown, value: unknown][];
}

/** Within one thread the inspector answers at once. */
function ask<Answer>(method: string, parameters: object): Answer {
  let answer: unknown;
  session.post(method, parameters, (_, result) => (answer = result));
  return answer as Answer;
}

function fetchValue({ objectId, value, unserializableValue }: Runtime.RemoteObject): unknown {
  if (!objectId) return unserializableValue ?? value;
  const functionDeclaration = `function () { 'use strict'; globalThis[Symbol.for('${DESK}')].value = this; }`;
  ask('Runtime.callFunctionOn', { objectId, functionDeclaration });
  return desk.value;
}

/** While a session is connected, V8 keeps all that has been logged. */
export function forgetConsole(): void {
  ask('Runtime.discardConsoleEntries', {});
}

export function insidesOf(object: object): Insides {
  desk.value = object;
  const expression = `globalThis[Symbol.for('${DESK}')].value`;
  const { objectId } = ask<Runtime.EvaluateReturnType>('Runtime.evaluate', { expression, ...GROUP }).result;
  const { internalProperties = [], privateProperties = [] } = ask<Properties>('Runtime.getProperties', {
    objectId,
    ownProperties: true,
  });
  const insides: Insides = { scopes: [], fields: [] };
  for (const { name, value } of [...internalProperties, ...privateProperties]) {
    if (!value) continue;
    if (name === '[[FunctionLocation]]') insides.script = (value.value as { scriptId: string }).scriptId;
    else if (name === '[[Scopes]]') {
      const scopes = fetchValue(value) as ArrayLike<{ object: Record<string, unknown> }>;
      insides.scopes = Array.from(scopes, (scope) => scope.object).filter((scope) => scope !== globalThis);
    } else if (name === '[[Entries]]' && (types.isWeakMap(object) || types.isWeakSet(object))) {
      const entries = fetchValue(value) as ArrayLike<{ key?: unknown; value: unknown }>;
      for (const entry of Array.from(entries)) insides.fields.push([entry.key ?? entry.value, entry.value]);
    } else if (/^#|^\[\[(TargetFunction|BoundThis|Target|Handler|PromiseResult)\]\]/.test(name))
      insides.fields.push([name, fetchValue(value)]);
  }
  ask('Runtime.releaseObjectGroup', GROUP);
  desk.value = undefined;
  return insides;
}
