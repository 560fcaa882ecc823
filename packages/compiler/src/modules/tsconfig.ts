import { basename, dirname, join, resolve, sep } from 'node:path';
import type { Diagnostic } from '@factotum/graph';
import type TS from 'typescript';
import { isInstalled, isWithin, UnreadableFile } from '../disk/index.js';
import { Code } from '../model/index.js';
import { firstSyntaxError, ts, type SourceFiles } from '../syntax/index.js';

export interface Tsconfig {
  /** Absent where no tsconfig applies. */
  path?: string;
  options: TS.CompilerOptions;
  /** The files and folders that it includes. */
  covers: string[];
  references: string[];
  /** Whether its `exclude` leaves out a file or folder. */
  excludes: (path: string) => boolean;
}

const NO_TSCONFIG: Tsconfig = { options: {}, covers: [], references: [], excludes: () => false };
/** "File not found", "cannot read file" and "circularity", all about `extends`. */
const BROKEN_EXTENDS = new Set([6053, 5083, 18000]);

/** Finds the tsconfig that governs a file, as an editor does. */
export class Tsconfigs {
  readonly diagnostics: Diagnostic[] = [];
  private readonly byPath = new Map<string, Tsconfig>();
  private readonly byFolder = new Map<string, Tsconfig>();

  constructor(
    private readonly files: SourceFiles,
    private readonly host: TS.ModuleResolutionHost,
  ) {}

  governing(file: string): Tsconfig {
    const nearest = this.nearest(dirname(file));
    if (nearest.references.length === 0) return nearest;
    // A solution file, as Vite's templates have, leaves the options to the projects that it refers to.
    const projects = [nearest, ...nearest.references.map((path) => this.load(path))];
    const covering = projects.filter(({ covers }) => covers.some((covered) => isWithin(covered, file)));
    return covering.find(({ excludes }) => !excludes(file)) ?? covering[0] ?? nearest;
  }

  load(path: string): Tsconfig {
    let tsconfig = this.byPath.get(path);
    if (!tsconfig)
      this.byPath.set(path, (tsconfig = this.host.fileExists(path) ? this.read(path) : NO_TSCONFIG));
    return tsconfig;
  }

  private nearest(folder: string): Tsconfig {
    let tsconfig = this.byFolder.get(folder);
    if (!tsconfig) {
      const path = ['tsconfig.json', 'jsconfig.json']
        .map((name) => join(folder, name))
        .find((each) => this.host.fileExists(each));
      const isLast = folder === dirname(folder) || basename(folder) === 'node_modules';
      // An installed package's own tsconfig is no part of the project, and often extends what is not installed.
      if (path && !isInstalled(folder)) tsconfig = this.load(path);
      else tsconfig = isLast ? NO_TSCONFIG : this.nearest(dirname(folder));
      this.byFolder.set(folder, tsconfig);
    }
    return tsconfig;
  }

  private read(path: string): Tsconfig {
    try {
      const tsconfig = this.parse(path);
      // TypeScript checks this only for a whole program, and its resolver throws without the check.
      const isList = (targets: unknown): boolean =>
        Array.isArray(targets) && targets.every((each) => typeof each === 'string');
      if (Object.values(tsconfig.options.paths ?? {}).every(isList)) return tsconfig;
      throw new UnreadableFile(path, 'each entry of "paths" must be a list of strings');
    } catch (error) {
      throw error instanceof RangeError ? new UnreadableFile(path, 'it is nested too deeply') : error;
    }
  }

  private parse(path: string): Tsconfig {
    const source = ts.parseJsonText(path, this.files.text(path));
    let excluded: readonly string[] = [];
    const host: TS.ParseConfigHost = {
      ...this.host,
      useCaseSensitiveFileNames: true,
      // The project's files are not listed a second time.
      readDirectory(_folder, _extensions, patterns = []) {
        excluded = patterns;
        return [];
      },
    };
    const parsed = ts.parseJsonSourceFileConfigFileContent(source, host, dirname(path), undefined, path);
    // Other complaints are tsc's business: the project may use options of another TypeScript version.
    const problem = firstSyntaxError(source) ?? parsed.errors.find(({ code }) => BROKEN_EXTENDS.has(code));
    if (problem) {
      const { file = source, start = 0, length = 1, messageText } = problem;
      this.diagnostics.push({
        code: Code.BadConfig,
        message: `the tsconfig cannot be read: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
        places: [this.files.locateSpan(file, start, start + length)],
        fix: 'Correct it, or install or generate the file that it extends.',
      });
    }
    const covers = [...parsed.fileNames, ...Object.keys(parsed.wildcardDirectories ?? {})];
    return {
      path,
      options: parsed.options,
      covers: covers.map((covered) => resolve(covered)),
      excludes(file) {
        if (excluded.length === 0) return false;
        const spelled = file.split(sep).join('/');
        const isListed = parsed.fileNames.includes(spelled);
        return !isListed && ts.matchesExclude(spelled, excluded, true, dirname(path));
      },
      references:
        parsed.projectReferences?.map((each) => resolve(ts.resolveProjectReferencePath(each))) ?? [],
    };
  }
}
