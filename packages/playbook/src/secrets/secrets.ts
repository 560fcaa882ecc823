import { Digests, digestsInAnswer } from './digests.js';
import { ExactTexts } from './exact-texts.js';
import { hideWordsAt, masked, type Span } from './masks.js';
import { Sent } from './sent.js';
import { isUnmistakable, MIN_DERIVED_LENGTH, MIN_UNMISTAKABLE_LENGTH, Spellings } from './spellings.js';
import { toJson } from '../template/json.js';
import { percentEncoded } from '../template/python-text.js';
import type { Dict } from '../template/value.js';

/** A longer secret, such as a file, is found by its exact pieces, since patterns have a size limit. */
const MAX_PATTERN_LENGTH = 200;
/** Past this many secrets, those of `no_log` get no digests or fragments, as each line of a large output may be one. */
const MAX_THOROUGH = 2000;

/** How a text looks inside Base64, as in a file that `slurp` has read. That depends on where it starts. */
function base64Spellings(text: string): string[] {
  const bytes = Buffer.from(text);
  return [0, 1, 2]
    .map((start) => bytes.subarray(start).toString('base64').replace(/.=+$/, ''))
    .filter((encoded) => encoded.length >= MIN_UNMISTAKABLE_LENGTH);
}

/** The secrets of a run, and their removal from all that is shown or saved. */
export class Secrets {
  readonly sent = new Sent();
  /** An earlier run may have left secrets on hosts, though this one has read none yet. */
  areExpected = false;
  /** Words that may be passwords. Tasks do not show them, but they are not followed as secrets are. */
  readonly guesses = new Spellings();
  private readonly known = new Set<string>();
  private readonly digests = new Digests();
  private uncensored?: Secrets;
  private readonly spellings = new Spellings();
  /** Parts of secrets. To find one does not show that the rest of its secret is hidden. */
  private readonly fragments = new Spellings();
  /** Those that may be in a word by chance, though seldom. */
  private readonly short = new Spellings({ anywhere: true });
  private readonly pieces = new ExactTexts();

  get size(): number {
    return this.known.size + this.strict.known.size;
  }

  get isEmpty(): boolean {
    return this.known.size === 0 && this.digests.isEmpty;
  }

  /** Without those that only `no_log` has made secret. */
  get strict(): Secrets {
    return this.uncensored ?? this;
  }

  add(secret: string): void {
    this.uncensored?.add(secret);
    this.remember(secret);
  }

  /** For one that a task with `no_log: false` may show. */
  addCensored(secret: string): void {
    this.keepStrictApart();
    const text = secret.trim();
    if (this.known.size < MAX_THOROUGH || text === '' || text.includes('\n')) return this.remember(text);
    this.known.add(text);
    if (text.length <= MAX_PATTERN_LENGTH) this.spellings.add(text);
    else this.addPiece(text);
  }

  /** For a word of a command under `no_log`, which nothing marks as a password. */
  addGuess(word: string): void {
    this.keepStrictApart();
    this.guesses.add(word);
  }

  private keepStrictApart(): void {
    if (this.uncensored) return;
    this.uncensored = new Secrets();
    for (const text of this.known) this.uncensored.add(text);
    this.uncensored.digests.addAll(this.digests);
  }

  /** Hears a host's answer to a task. No one can tell what a digest in it was made of, so it may be of any secret. */
  addDigestsIn(result: Dict, args: Dict): void {
    if (this.isEmpty && !this.areExpected) return;
    for (const hex of digestsInAnswer(result, args).filter((hex) => !this.sent.publicWords.has(hex)))
      for (const { digests } of [this, this.strict]) digests.add(hex);
  }

  private remember(secret: string): void {
    const text = secret.trim();
    if (text === '' || this.known.has(text)) return;
    this.known.add(text);
    this.digests.addThoseOf(text);
    const isLong = text.length > MAX_PATTERN_LENGTH;
    // Lines may be shown one by one, and quoting changes only what lies between the other pieces.
    if (isLong || text.includes('\n'))
      for (const piece of [text, ...text.split('\n'), ...(isLong ? text.split(/[\n'"\\]/) : [])])
        this.addPiece(piece.trim());
    for (const encoded of base64Spellings(text)) {
      if (isLong) this.addPiece(encoded);
      else this.fragments.add(encoded);
    }
    if (isLong) return;
    // A shell that is given it without quotes takes it for several commands, and prints or names each.
    for (const piece of text.split(/[&;|<>()`$]/).map((part) => part.trim()))
      if (piece.length >= MIN_DERIVED_LENGTH && piece !== text) this.fragments.add(piece);
    this.spellings.add(text).add(toJson(text, { asciiOnly: true }).slice(1, -1));
    // As the password in the URL of a database is.
    const inUrl = percentEncoded(text);
    this.spellings.add(inUrl).add(inUrl.replaceAll('%2F', '/'));
    if (text.length >= MIN_DERIVED_LENGTH && text.length < MIN_UNMISTAKABLE_LENGTH) this.short.add(text);
    // A command loses the quotes that it is split by.
    const unquoted = text.replace(/['"\\]/g, '').trim();
    if (unquoted.length >= MIN_DERIVED_LENGTH) this.spellings.add(unquoted);
  }

  private addPiece(piece: string): void {
    if (piece.length >= MIN_UNMISTAKABLE_LENGTH) this.pieces.add(piece);
  }

  addAll(other: Secrets): void {
    for (const text of other.known) {
      if (other.isCensored(text)) this.addCensored(text);
      else this.add(text);
    }
  }

  has(text: string): boolean {
    return this.known.has(text);
  }

  isCensored(text: string): boolean {
    return this.has(text) && !this.strict.has(text);
  }

  hide(text: string): string {
    if (this.isEmpty) return text;
    return masked(text, [...this.spansIn(text), ...this.fragments.spansIn(text)]);
  }

  /** For a warning or an error, of which no one knows what went into it. */
  hideInMessage(text: string): string {
    const shown = this.hide(text);
    return masked(shown, this.sent.settings.spansIn(shown));
  }

  /** For text that is known to have been made with these secrets. */
  hideEvenInWords(text: string): string {
    const shown = this.hide(text);
    return hideWordsAt(shown, this.short.spansIn(shown));
  }

  /** For text that was not made with them, as a name that an author has spelt out. A short one is there by chance. */
  hideUnmistakable(text: string): string {
    const spans = [...this.spansIn(text), ...this.fragments.spansIn(text)];
    return masked(
      text,
      spans.filter((span) => isUnmistakable(text.slice(...span))),
    );
  }

  /** For binary data, which has no words, and holds the very shortest secrets by chance. */
  isAmong(data: string): boolean {
    if (this.isEmpty || data.length < MIN_DERIVED_LENGTH) return false;
    const spans = [...this.spansIn(data), ...this.short.spansIn(data)];
    return spans.some(([start, end]) => end - start >= MIN_DERIVED_LENGTH);
  }

  spansIn(text: string): Span[] {
    return [...this.pieces.spansIn(text), ...this.spellings.spansIn(text), ...this.digests.spansIn(text)];
  }
}
