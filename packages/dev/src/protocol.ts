// What `factotum-gen dev` and the app's process say to each other.
// Paths are absolute and real, with forward slashes, as Vite has them.
import type { Reloaded } from '@factotum/runtime/hot';

/** Added to each generated module, so that the app's process can hand its graph to a running launcher. */
export const GRAPH_EXPORT = '$graph';

/** Given to each module: the function that gives the mark of whoever's code is running, and the one that takes its variables. */
export const OWNER_LOCAL = '__factotum_owner__';
export const VARIABLES_LOCAL = '__factotum_variables__';

/** How the app's process begins: in this variable of its environment, as JSON. */
export const SETUP_VARIABLE = 'FACTOTUM_DEV';

export interface Setup {
  entry: string;
  /** The generated modules. */
  generated: string[];
  /** The URL of Vite's module runner. */
  runner: string;
  /** Whether the sources are compiled to CommonJS, and so may use `require` and `__dirname`. */
  isCommonJs: boolean;
  tasks: Edit['tasks'];
  /** The files that edits have reached, whose loading is worth watching closely. */
  favoured: string[];
}

export interface Edit {
  files: string[];
  tasks: { name: string; file: string }[];
}

export interface Applied extends Reloaded {
  kind: 'applied';
  /** Why tasks that the edit did not reach were restarted too. */
  notes: string[];
  /** How long it took, with the tasks up, to see that no old code is left. */
  checkMs: number;
}

export type EditOutcome =
  | Applied
  /** The new code could not be loaded, and the old still runs. */
  | { kind: 'refused'; error: string }
  | { kind: 'needs a new process'; reason: string };

export type ToApp =
  | { type: 'reply'; id: number; reply: unknown }
  | { type: 'edit'; edit: Edit }
  | { type: 'stop'; signal: NodeJS.Signals };

export type FromApp =
  /** A call of the module runner's, for Vite to answer. */
  | { type: 'invoke'; id: number; payload: unknown }
  /** Node's `require` is loading one of the project's files. */
  | { type: 'required'; file: string }
  | { type: 'outcome'; outcome: EditOutcome }
  /** The next process's `favoured`. */
  | { type: 'favoured'; files: string[] }
  /** A task that an outcome gave as `starting` has come up, or will not. */
  | { type: 'settled'; name: string; isUp: boolean }
  /** It has turned out since the last edit that the app is not as a new process would be. */
  | { type: 'broken'; reason: string };

/** The app may use the same channel, as with `process.send('ready')`. */
export interface Envelope<Message> {
  factotum?: Message;
}
