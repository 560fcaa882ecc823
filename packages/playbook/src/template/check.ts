import type { SourceLocation } from '@factotum/graph';
import { Encrypted } from '../vault/encrypted.js';
import { Deferred } from './deferred.js';
import { findInclude, parseFile } from './evaluate/render.js';
import { refusals } from './refusals.js';
import type { Scope } from './scope.js';
import { readText } from './search-path.js';
import { FILE_DIALECT, withSettings, type Dialect } from './syntax/dialect.js';
import { usesOf, type Use } from './syntax/uses.js';
import { includeFolders } from './template-file.js';
import { Secret, Template, type Templated } from './template.js';
import { captured, isCollection, TemplateError, type Dict } from './value.js';

export interface Problem {
  message: string;
  location?: SourceLocation;
}

/**
 * What evaluating a value is sure to meet: bad syntax, a name that is refused, or a Vault value that no password
 * opens. With a scope, the variables that it is sure to read are checked too, and its provenance hears of the
 * secrets among them. No template is evaluated.
 */
export function problemsIn(value: Templated, scope?: Scope): Problem[] {
  return new Checker(scope).value(value, true);
}

/** The same for a template file and those that it includes. `args` are those of the `template` action. */
export function problemsInFile(path: string, scope: Scope, args: Dict = new Map()): Problem[] {
  const dialect = captured(() => withSettings(FILE_DIALECT, args));
  if (dialect instanceof TemplateError) return [{ message: dialect.message }];
  return new Checker(scope).file(path, dialect, includeFolders(path, scope));
}

class Checker {
  private readonly seen = new Set<unknown>();

  constructor(private readonly scope?: Scope) {}

  /** The entries of a list or mapping count only if the `whole` of it is needed. */
  value(value: Templated | undefined, whole: boolean): Problem[] {
    if (value === null || typeof value !== 'object' || this.seen.has(value)) return [];
    if (!whole && !(value instanceof Deferred)) return [];
    this.seen.add(value);
    const isLiteralSecret = value instanceof Secret && !(value.value instanceof Deferred);
    if (this.scope && (isLiteralSecret || value instanceof Encrypted)) value.evaluate(this.scope);
    if (value instanceof Secret)
      return this.value(value.value, whole).map((problem) => ({
        ...problem,
        message: value.discreet(problem.message),
      }));
    if (value instanceof Template || value instanceof Encrypted) {
      const problem = value.problem(this.scope?.context.plugins);
      if (problem) return [{ message: problem, location: value.location }];
      return value instanceof Template ? this.variables(value.mentions, whole && value.isReference) : [];
    }
    return isCollection(value) ? [...value.values()].flatMap((item) => this.value(item, true)) : [];
  }

  file(path: string, dialect: Dialect, folders: string[]): Problem[] {
    if (this.seen.has(path)) return [];
    this.seen.add(path);
    const parsed = captured(() => parseFile(path, readText(path, this.scope!), dialect));
    if (parsed instanceof TemplateError) return [{ message: parsed.message, location: parsed.location }];
    const uses = usesOf(parsed.body);
    const included = uses.flatMap(
      ({ kind, name, certain }) => (kind === 'file' && certain && findInclude(name, folders)) || [],
    );
    return [
      ...refusals(uses, this.scope?.context.plugins).map(({ message, line }) => ({
        message,
        location: { file: path, line, column: 1 },
      })),
      ...this.variables(uses, false),
      ...included.flatMap((other) => this.file(other, parsed.dialect, folders)),
    ];
  }

  private variables(uses: Use[], whole: boolean): Problem[] {
    return uses.flatMap(({ kind, name, path, certain }) =>
      kind === 'variable' && certain ? this.value(this.scope?.written(name, path), whole) : [],
    );
  }
}
