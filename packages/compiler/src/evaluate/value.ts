import type TS from 'typescript';
import type { Resolution } from '../modules/index.js';

export type Primitive = string | number | boolean | null | undefined;

/** A part of an array or object, with the code that gives it. Only the parts that are used get evaluated. */
export interface Part {
  node: TS.Node;
  /** An object member's name. */
  key?: TS.Node;
  value: () => Value;
}

/** "Cannot be evaluated" is a value too, so that its reason travels to whoever needs the value. */
export interface Unknown {
  kind: 'unknown';
  /** The code that stopped the evaluation. */
  node: TS.Node;
  reason: string;
  /** The names that led there, outermost first. */
  trail: TS.Node[];
  /** The cause is an import or a name that leads nowhere, so this could be anything, even `Launcher`. */
  unresolved?: boolean;
}

export interface SourceModule {
  kind: 'module';
  path: string;
  specifier: string;
  /** The import that names it, after those of the `export *` that lead there. */
  route: Import[];
}

export type Import = Resolution & { kind: 'import'; node: TS.Node };

export type Evaluate = (node: TS.Node) => Value;

export type Value =
  | { kind: 'primitive'; value: Primitive }
  | { kind: 'array'; items: Part[]; isFrozen?: boolean }
  | { kind: 'object'; members: Map<string, Part>; isFrozen?: boolean }
  | { kind: 'class'; node: TS.ClassLikeDeclaration }
  | { kind: 'function'; node: TS.Node }
  | SourceModule
  /** The runtime's module, and its `Launcher`, by the specifier that they were imported with. */
  | { kind: 'runtime' | 'launcher'; specifier: string }
  /** A task class of a listed library, whose decorator is compiled away. */
  | { kind: 'libraryTask'; name: string; declared: () => Value | undefined }
  | Unknown;

/** What other code could change, or a bundler could swap, on the way to a value. */
export type Doubts = Set<Value | Import>;

export function primitive(value: Primitive): Value {
  return { kind: 'primitive', value };
}

export function unknown(node: TS.Node, reason: string): Unknown {
  return { kind: 'unknown', node, reason, trail: [] };
}

/** Notes that a value was reached through `name`, in case it is unknown. */
export function reachedThrough(name: TS.Node, value: Value): Value {
  return value.kind === 'unknown' && value.node !== name
    ? { ...value, trail: [name, ...value.trail] }
    : value;
}

/** A value in a few words, for messages. */
export function describeValue(value: Value): string {
  if (value.kind === 'primitive') {
    return typeof value.value === 'string' ? JSON.stringify(value.value) : String(value.value);
  }
  if (value.kind === 'array' || value.kind === 'object') return `an ${value.kind}`;
  if (value.kind === 'class' || value.kind === 'libraryTask') return 'a class';
  return value.kind === 'module' || value.kind === 'runtime' ? 'a module' : 'a function';
}
