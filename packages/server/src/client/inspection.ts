// What only Node's inspector tells of a function. It opens no port for that.
import type { Session } from 'node:inspector';
import { findLibraryLines } from './bundle-parts.js';
import type { AnyFunction } from './function-source.js';

/** Where the inspector's code finds the function, and leaves its answer. */
const SHELF = 'factotum.inspection';
const ON_SHELF = `globalThis.process.getBuiltinModule('node:inspector')[Symbol.for('${SHELF}')]`;

const shelf: { question?: object; answer?: unknown; caught: unknown[] } = { caught: [] };

export const LIBRARY_URL = /(^|[( ])node:|[\\/]node_modules[\\/]/;
/** By the id of each script. */
const urls = new Map<string, string>();
const libraryLines = new Map<string, boolean[]>();

interface Reply {
  breakpointId?: string;
  scriptSource?: string;
  objects?: { objectId: string };
  result: { objectId: string };
  internalProperties?: Property[];
  privateProperties?: Property[];
}

interface Property {
  name: string;
  value?: { objectId?: string; value?: unknown };
}

interface Place {
  scriptId: string;
  lineNumber: number;
}

export interface Binding {
  target: AnyFunction;
  owner: unknown;
  values: unknown[];
}

/** It sees nothing where there is no such inspector. */
export class Inspector {
  private readonly session?: Session;
  private readonly libraries = new Map<object, boolean>();
  private readonly scripts = new Map<string, string>();
  /** A body may build another program. */
  private readonly caughtEarlier = shelf.caught.length;

  private readonly ownScript?: string;

  /** The file of `body` is no library, wherever it is. */
  constructor(private readonly body: object) {
    try {
      const inspector = process.getBuiltinModule('node:inspector');
      const session = new inspector.Session();
      session.connect();
      // A `debugger` statement must pause only for someone who is debugging.
      session.on('Debugger.paused', () => inspector.url() ?? session.post('Debugger.resume'));
      session.on('Debugger.scriptParsed', ({ params }) => urls.set(params.scriptId, params.url));
      this.session = session;
      Reflect.set(inspector, Symbol.for(SHELF), shelf);
      this.ownScript = this.placeOf(body)?.scriptId;
    } catch {
      // A browser, or Node before 20.16.
    }
  }

  close(): void {
    Object.assign(shelf, { question: undefined, answer: undefined });
    shelf.caught.length = this.caughtEarlier;
    this.session?.disconnect();
  }

  /** Those of `names` that are variables around a function, other than globals. */
  closureOf(inner: object, names: Iterable<string>): Map<string, unknown> {
    const [all] = this.internals(inner, ['[[Scopes]]']) as [{ object: object }[]?];
    const scopes = Array.from(all ?? [], ({ object }) => object).slice(0, -1);
    return new Map([...names].flatMap((name) => read(scopes, name)));
  }

  bindingOf(bound: object): Binding | undefined {
    const [target, owner, values] = this.internals(bound, [
      '[[TargetFunction]]',
      '[[BoundThis]]',
      '[[BoundArgs]]',
    ]);
    return target ? ({ target, owner, values } as Binding) : undefined;
  }

  targetOfProxy(proxy: object): unknown {
    return this.internals(proxy, ['[[Target]]'])[0];
  }

  /** The values of an object's `#private` fields. */
  privatesOf(inner: object): unknown[] {
    return this.propertiesOf(inner)?.privateProperties?.map((property) => this.valueOf(property)) ?? [];
  }

  /** All the objects that inherit from `prototype`. That takes a search of the heap. */
  instancesOf(prototype: object): object[] {
    const value = this.ask('Runtime.queryObjects', { prototypeObjectId: this.idOf(prototype) })?.objects;
    return (this.valueOf({ name: 'instances', value }) as object[] | undefined) ?? [];
  }

  /** Whether the file that a function is written in has this text. */
  fileMentions(code: object, text: string): boolean {
    const place = this.placeOf(code);
    return place !== undefined && this.scriptOf(place.scriptId).includes(text);
  }

  /** An arrow function shows its `this` only while it runs, so call it before what this returns. */
  awaitThis(arrow: object): () => unknown {
    return this.awaitValue(arrow, 'this');
  }

  /** Whether a function is Node's, or an installed package's. */
  isOfLibrary(code: object): boolean {
    if (!this.libraries.has(code)) {
      const place = this.placeOf(code);
      this.libraries.set(code, !place || (code !== this.body && this.isInLibrary(place)));
    }
    return this.libraries.get(code)!;
  }

  private isInLibrary({ scriptId, lineNumber }: Place): boolean {
    // That has every script of the process announced, which takes a while.
    if (!urls.has(scriptId)) this.ask('Debugger.enable');
    if (scriptId !== this.ownScript && LIBRARY_URL.test(urls.get(scriptId) ?? '')) return true;
    if (!libraryLines.has(scriptId)) libraryLines.set(scriptId, findLibraryLines(this.scriptOf(scriptId)));
    return libraryLines.get(scriptId)![lineNumber] ?? false;
  }

  private scriptOf(scriptId: string): string {
    if (!this.scripts.has(scriptId)) {
      this.ask('Debugger.enable');
      this.scripts.set(scriptId, this.ask('Debugger.getScriptSource', { scriptId })?.scriptSource ?? '');
    }
    return this.scripts.get(scriptId)!;
  }

  private placeOf(code: object): Place | undefined {
    return this.internals(code, ['[[FunctionLocation]]'])[0] as Place | undefined;
  }

  /** Has `expression` evaluated in each call of `code`, until it gives a value. Nothing pauses. */
  awaitValue(code: object, expression: string): () => unknown {
    this.ask('Debugger.enable');
    const at = shelf.caught.push(undefined) - 1;
    const condition = `void (${ON_SHELF}.caught[${at}] ??= ${expression})`;
    const set = this.ask('Debugger.setBreakpointOnFunctionCall', { objectId: this.idOf(code), condition });
    return () => {
      this.ask('Debugger.removeBreakpoint', { breakpointId: set?.breakpointId });
      return shelf.caught[at];
    };
  }

  private internals(inner: object, names: string[]): unknown[] {
    const all = this.propertiesOf(inner)?.internalProperties;
    return names.map((wanted) => this.valueOf(all?.find(({ name }) => name === wanted)));
  }

  private propertiesOf(inner: object): Reply | undefined {
    return this.ask('Runtime.getProperties', { objectId: this.idOf(inner), ownProperties: true });
  }

  private valueOf(property: Property | undefined): unknown {
    const { objectId, value } = property?.value ?? {};
    if (!objectId) return value;
    const functionDeclaration = `function () { ${ON_SHELF}.answer = this; }`;
    this.ask('Runtime.callFunctionOn', { objectId, functionDeclaration });
    return shelf.answer;
  }

  private idOf(question: object): string | undefined {
    Object.assign(shelf, { question, answer: undefined });
    return this.ask('Runtime.evaluate', { expression: `${ON_SHELF}.question` })?.result.objectId;
  }

  /** A session in the same thread answers at once. */
  private ask(method: string, parameters?: object): Reply | undefined {
    let reply: unknown;
    this.session?.post(method, parameters, (_, result) => (reply = result));
    return reply as Reply | undefined;
  }
}

/** Node 24 throws for a variable that has no value yet, such as the one that the program is about to be put in. */
function read(scopes: object[], name: string): [string, unknown][] {
  try {
    const scope = scopes.find((variables) => Object.hasOwn(variables, name));
    return scope ? [[name, Reflect.get(scope, name)]] : [];
  } catch {
    return [];
  }
}
