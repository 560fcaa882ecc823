// APIs and parsers cut a long key short, wrap it or change a character of it. A piece of it then gives it away.
import type { Secret } from '../model/declaration.js';

const SHORTEST_PIECE = 10;
const LATER_PIECE = /.{10,20}/gs;
const MOST_LATER_PIECES = 8;
const EMAIL = /^[^@\s]+@[\w-]+(\.[\w-]+)+$/;
/** Other tokens share what comes before the signature. */
const JWT_SIGNATURE = /(?<=^eyJ[\w-]*\.[\w-]+\.)[\w-]+$/;
const CHANGE_OF_KIND = /\d(?=[a-zA-Z])|[a-zA-Z](?=\d)|[a-z](?=[A-Z])/g;

/** Words, dates and addresses have pieces in common with ordinary data. */
const looksRandom = (text: string): boolean => (text.match(CHANGE_OF_KIND)?.length ?? 0) >= 3;

/** Its first half, and the rest in parts. They are long and never overlap, so a guess at one tells nothing of the next. */
export function piecesOf(secret: string, isCredential: boolean): Secret[] {
  const key = JWT_SIGNATURE.exec(secret)?.[0] ?? secret;
  const half = Math.max(Math.ceil(key.length / 2), SHORTEST_PIECE);
  if (half >= key.length || EMAIL.test(key)) return [];
  const later = key.slice(half).match(LATER_PIECE) ?? [];
  return [key.slice(0, half), ...later.slice(0, MOST_LATER_PIECES)]
    .filter((piece) => isCredential || looksRandom(piece))
    .map((piece) => ({ piece }));
}
