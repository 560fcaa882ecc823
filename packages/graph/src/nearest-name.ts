import { distance } from 'fastest-levenshtein';

/** The candidate that `name` is most likely a misspelling of, if any is close. */
export function nearestName(name: string, candidates: Iterable<string>): string | undefined {
  const wanted = comparable(name);
  let nearest: string | undefined;
  let bound = Math.max(2, Math.floor(wanted.length / 3)) + 1;
  for (const candidate of candidates) {
    const edits = distance(wanted, comparable(candidate));
    if (edits < bound && edits < Math.max(wanted.length, candidate.length)) {
      nearest = candidate;
      bound = edits;
    }
  }
  return nearest;
}

function comparable(name: string): string {
  return name.normalize('NFKC').trim().toLowerCase();
}
