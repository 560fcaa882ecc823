import type { NameReference, SourceLocation } from '@factotum/graph';
import type { ListName, TaskSettings } from './options.js';

/** How the generated module reaches a task's class. */
export interface ClassImport {
  specifier: string;
  /** `'default'` for a default export. */
  exportName: string;
  /** For a class of another package, each specifier that exports it. */
  packageEntries?: string[];
}

export interface TaskReference extends NameReference {
  /** Whether the task is given as its class, whose file is then imported. */
  byClass?: boolean;
}

/** An import, with the files or folders that it may give. The first is the file that was read. */
export type ReadImport = { importer: string; specifier: string; mayGive: string[] };

/** All that the compiler knows of one task. Plain data, with each option already checked for its type and range. */
export interface TaskDeclaration extends Record<ListName, TaskReference[]> {
  name: string;
  /** Where `launchName` is given. Its file is the one that holds the class, relative to the project. */
  location: SourceLocation;
  settings: TaskSettings;
  settingLocations: Partial<Record<keyof TaskSettings, SourceLocation>>;
  /** Each `context.get` of a constant in the class. */
  resultsRead: NameReference[];
  /** The tasks that its hooks give to the context by their classes. */
  classesUsed?: TaskReference[];
  /** The absolute path of the class's file, and its name among that file's exports. Absent for a library's task. */
  file?: string;
  exportName?: string;
  /** The name of the package that it is from, if that has one. */
  packageName?: string;
  /** That package has a name, and is not the graph's own. */
  isImported?: boolean;
  /** Absent for an anonymous class. */
  className?: string;
  /** Absent when the class is not exported. */
  classImport?: ClassImport;
  /** Whether `new Class()` would not compile: the constructor needs arguments, or is not public. */
  needsArguments: boolean;
  /** Whether the class has a type parameter with no default, so that its bare name is not a type. */
  generic: boolean;
  /** The decorator's text and place, if the app runs the same without it. Offsets do not count a byte order mark. */
  erasable?: { decorator: string; start: number; classEnd: number; fileLength: number };
  /** The imports behind its options, if a launch may never compare those. A bundler's plugin checks them. */
  readThrough?: ReadImport[];
}

/** A task that was read from its source. */
export type SourceTask = TaskDeclaration & { file: string };
