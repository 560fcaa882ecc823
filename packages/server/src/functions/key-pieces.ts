// APIs and parsers cut a long key short, wrap it or change a character of it. A piece of it then gives it away.
import type { Secret } from '../model/declaration.js';
import { SHORTEST_ANYWHERE } from './secret-forms.js';

/** As much of a key as `JSON.parse` quotes, and too much to guess. */
const PIECE_LENGTH = 10;
/** A shorter key has only one piece, its start. */
const SHORTEST_HALVED = 16;
/** What all keys of one issuer start with, as `sk_live_`. */
const LABEL = /^(([a-z]{2,}(\d\d)?[_-])+|AIzaSy|A[KS]IA)/;
/** What may be a label, as `PMAK-` or `sq0atp-`, or may be a key's own. A UUID's start is not. */
const LIKE_LABEL = /^(?![\da-f]{8}-)([a-z]{1,8}(\d{1,2}[a-z]{0,4})?[_-])+(?=.{16})/i;
const LATER_PIECE = /.{8,20}/gs;
const MOST_LATER_PIECES = 8;
/** So many characters of a credential are not met by chance, even if they are words. */
const LONG_PIECE = 16;
/** What a long piece must leave of its key, or it would be little more than the whole. */
const SHORTEST_REST = 4;
/** More than a date has. */
const MANY_DIGITS = /(\d\D*){10}/;
const EMAIL = /^[^@\s]+@[\w-]+(\.[\w-]+)+$/;
/** Other tokens share what comes before the signature. */
const JWT_SIGNATURE = /(?<=^eyJ[\w-]*\.[\w-]+\.)[\w-]+$/;
const WORD = /(?=[a-zA-Z]{0,2}[aeiou])[a-zA-Z][a-z]{5}/;
const ONE_WORD_AND_A_MARK = /^[a-zA-Z][a-z]+[^a-zA-Z\d]$/;
const HEX = /^[\da-f]{16,}$/i;
const CONSONANTS = /[b-df-hj-np-tv-xz]+/gi;
const CHANGE_OF_KIND = /\d(?=[a-zA-Z])|[a-zA-Z](?=\d)|[a-z](?=[A-Z])/g;
const UNBROKEN = /^[a-z\d+/=]+$/i;

const changesIn = (text: string): number => text.match(CHANGE_OF_KIND)?.length ?? 0;

/** Words, dates and addresses have pieces in common with ordinary data. */
const looksRandom = (text: string): boolean => changesIn(text) >= 3;

const hasConsonantRun = (text: string, length: number): boolean =>
  text.match(CONSONANTS)?.some((run) => run.length >= length) ?? false;

const isRandom = (text: string): boolean =>
  text.length >= SHORTEST_ANYWHERE && (looksRandom(text) || HEX.test(text));

/** A key made of words has none. */
function labelOf(key: string, pattern = LABEL): string {
  const label = pattern.exec(key)?.[0] ?? '';
  return isRandom(key.slice(label.length)) ? label : '';
}

/** Whether a piece is unlikely to stand in any text but its key. */
function isTelling(piece: string, key: string, isCredential: boolean): boolean {
  if (looksRandom(piece)) return true;
  if (isCredential && (piece.length >= LONG_PIECE || MANY_DIGITS.test(piece))) return true;
  // A few characters of a random key often do not look it.
  if (HEX.test(key)) return /\D/.test(piece);
  if (isCredential && UNBROKEN.test(key) && hasConsonantRun(key, 5) && hasConsonantRun(piece, 3)) return true;
  const isOfRandomKey = looksRandom(key) && (isCredential || UNBROKEN.test(key));
  return isOfRandomKey && changesIn(piece) > 0 && !WORD.test(piece);
}

/** For a credential whose first half might be words. A shorter start that ends with a word, as `development-` does, is too common. */
function longStartOf(key: string): string | undefined {
  if (key.length < SHORTEST_HALVED) return undefined;
  const start = key.slice(0, Math.min(LONG_PIECE, key.length - SHORTEST_REST));
  return start.length < LONG_PIECE && ONE_WORD_AND_A_MARK.test(start) ? undefined : start;
}

function firstPieceOf(key: string, isCredential: boolean): string | undefined {
  // A label is easy to guess, so it does not count.
  const label = Math.max(labelOf(key).length, labelOf(key, LIKE_LABEL).length);
  const own = key.length - label;
  const half = label + (own < SHORTEST_HALVED ? PIECE_LENGTH : Math.ceil(own / 2));
  const shortest = Math.min(half, label + PIECE_LENGTH);
  const telling = [shortest, half]
    .map((length) => key.slice(0, length))
    .find((piece) => isTelling(piece, key, isCredential));
  return telling ?? (isCredential ? longStartOf(key) : undefined);
}

/** Its two ends, and what is between in parts. They are long and never overlap, so a guess at one tells nothing of the next. */
function piecesOf(key: string, isCredential: boolean): string[] {
  if (key.length <= PIECE_LENGTH || EMAIL.test(key)) return [];
  const counts = (piece: string): boolean => isTelling(piece, key, isCredential);
  const first = firstPieceOf(key, isCredential);
  const rest = key.slice(first?.length ?? Math.ceil(key.length / 2));
  const end = rest.slice(-PIECE_LENGTH);
  const last = rest.length >= 2 * PIECE_LENGTH && counts(end) ? end : '';
  const between = rest.slice(0, rest.length - last.length).match(LATER_PIECE) ?? [];
  return [first ?? '', ...between.slice(0, MOST_LATER_PIECES).filter(counts), last].filter(Boolean);
}

/** What a key is known by when it is not whole. */
export function fragmentsOf(secret: string, isCredential: boolean): Secret[] {
  const key = JWT_SIGNATURE.exec(secret)?.[0] ?? secret;
  return piecesOf(key, isCredential).map((piece) => ({ piece }));
}
