import { placeAt, type Diagnostic } from '@factotum/graph';
import { formatDiagnostics } from '@factotum/graph/format';
import { Refusal } from '../model/errors.js';
import { locator, type Locate } from '../model/json-text.js';
import { LIMITS } from '../model/limits.js';
import type { JsonPath } from '../model/json-path.js';

export const ProgramCode = {
  Malformed: 'FT301',
  UnknownFunction: 'FT302',
  MissingInput: 'FT303',
  UnknownInput: 'FT304',
  UnknownOutput: 'FT305',
  WrongType: 'FT306',
  TwoWriters: 'FT307',
  AmbiguousInput: 'FT308',
  OverLimit: 'FT309',
  UnknownKey: 'FT310',
  WrongNode: 'FT311',
  Unwritten: 'FT312',
  MissingRunInput: 'FT320',
  WrongRunInput: 'FT321',
} as const;

/** Collects what is wrong with one request. */
export class Problems {
  private readonly diagnostics: Diagnostic[] = [];
  readonly locate: Locate;

  /** `text` is the JSON that paths point into. Without it, diagnostics have no places. */
  constructor(private readonly text?: string) {
    this.locate = text === undefined ? () => undefined : locator('request', text);
  }

  get full(): boolean {
    return this.diagnostics.length >= LIMITS.reportedProblems;
  }

  report(code: string, paths: JsonPath[], message: string, fix: string): void {
    if (this.full) return;
    this.add({ code, message, places: paths.flatMap((path) => placeAt(this.locate(path))), fix });
  }

  add(diagnostic: Diagnostic): void {
    if (!this.full) this.diagnostics.push(diagnostic);
  }

  toRefusal(status = 400): Refusal {
    const reason = formatDiagnostics(this.diagnostics, { readSource: () => this.text });
    return new Refusal(status, reason, this.diagnostics);
  }

  throwIfAny(status?: number): void {
    if (this.diagnostics.length > 0) throw this.toRefusal(status);
  }
}
