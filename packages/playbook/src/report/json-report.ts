import { Readable, type Writable } from 'node:stream';
import type { Observer, Step } from '../run/observer.js';
import type { Recap } from '../run/recap.js';
import type { Outcome } from '../run/result.js';
import { toJson } from '../template/json.js';
import { dict, isCollection, type Dict, type Value } from '../template/value.js';

export const JSON_VERSION = 1;
const CHUNK_LENGTH = 64 * 1024;

function* piecesOf(value: Value): Generator<string> {
  if (typeof value === 'string' && value.length > CHUNK_LENGTH) {
    yield '"';
    // A pair of surrogates that is cut in two is written as two escapes, which JSON joins again.
    for (let at = 0; at < value.length; at += CHUNK_LENGTH)
      yield JSON.stringify(value.slice(at, at + CHUNK_LENGTH)).slice(1, -1);
    yield '"';
  } else if (isCollection(value)) {
    const isList = Array.isArray(value);
    let separator = '';
    yield isList ? '[' : '{';
    for (const [key, item] of value.entries()) {
      yield isList ? separator : `${separator}${toJson(typeof key === 'string' ? key : toJson(key))}: `;
      yield* piecesOf(item);
      separator = ', ';
    }
    yield isList ? ']' : '}';
  } else yield toJson(value);
}

/** Small pieces are joined, since each write has its cost. */
function* chunksOf(document: Value): Generator<string> {
  let chunk = '';
  for (const piece of piecesOf(document)) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  yield `${chunk}\n`;
}

/** Writes one JSON document when the run ends, as fast as its reader takes it: it may be more than one string can hold. */
export class JsonReport implements Observer {
  private readonly plays: { name: string; steps: Map<Step, Dict> }[] = [];

  constructor(private readonly output: Writable) {}

  playStarted(name: string): void {
    this.plays.push({ name, steps: new Map() });
  }

  ended(step: Step, host: string, { status, ignored = false, result }: Outcome): void {
    const { steps } = this.plays.at(-1)!;
    steps.set(step, (steps.get(step) ?? dict({})).set(host, dict({ status, ignored, result })));
  }

  runEnded(recap: Recap, exitCode: number): void {
    const plays = this.plays.map(({ name, steps }) => {
      const tasks = [...steps]
        .sort(([a], [b]) => a.index - b.index)
        .map(
          ([
            {
              title,
              task: { location },
            },
            hosts,
          ]) => dict({ name: title, file: location.file, line: BigInt(location.line), hosts }),
        );
      return dict({ name, tasks });
    });
    const counts = (tally: object): Dict =>
      new Map(Object.entries(tally).map(([name, count]) => [name, BigInt(count as number)]));
    const tallies = new Map(recap.hosts.map(([host, tally]) => [host, counts(tally)]));
    const document = dict({
      version: BigInt(JSON_VERSION),
      exitCode: BigInt(exitCode),
      plays,
      recap: tallies,
    });
    Readable.from(chunksOf(document)).pipe(this.output);
  }
}
