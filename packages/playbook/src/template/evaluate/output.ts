import { MAX_NESTING } from '../../limits.js';
import { followJoin } from '../../secrets/derivation.js';
import type { Provenance } from '../../secrets/provenance.js';
import { OMIT, settle } from '../deferred.js';
import { captured, checkLength, fail, TemplateError, TemplateObject, toText, type Live } from '../value.js';

/** What a template prints. A single piece keeps its type, and several make text. */
export class Output {
  private readonly pieces: Live[] = [];
  private length = 0;
  /** An error that was printed. It is the result, and so fails only what uses that. */
  firstError?: TemplateError;

  write(piece: Live): void {
    if (piece === null) return;
    if (piece instanceof TemplateError) this.firstError ??= piece;
    checkLength((this.length += typeof piece === 'string' ? piece.length : 1));
    this.pieces.push(piece);
  }

  result(provenance: Provenance): Live {
    if (this.pieces.length <= 1) return this.pieces[0] ?? null;
    const text = this.firstError ?? captured(() => this.pieces.map(printed).join(''));
    if (text instanceof TemplateError) return text;
    checkLength(text.length);
    followJoin(this.pieces, text, provenance);
    return text;
  }
}

export function printed(piece: Live): string {
  if (piece === OMIT) return '';
  return toText(piece instanceof TemplateObject ? piece : settle(piece));
}

let depth = 0;

/** Stops templates that reach themselves, through variables, macros or includes. */
export function withinDepth<Result>(run: () => Result): Result {
  if (depth >= MAX_NESTING)
    fail(`templates, macros and variables refer to each other more than ${MAX_NESTING} deep`);
  depth++;
  try {
    return run();
  } finally {
    depth--;
  }
}
