// Finds the objects that a holder leads to, and says of each how its changes are to be judged.
import { types } from 'node:util';
import { UNNAMED, type Contents } from './contents.js';
import { CALLED, dataOf, isData, scopeOf } from './data.js';
import { makerOf, type Maker } from './makers.js';
import { isMetric } from './libraries.js';
import type { Vocabulary } from './vocabulary.js';

/** A library's function that the app names is opened, and so are those that it names. All would take seconds. */
const CLOSURE_DEPTH = 2;
/** Where a client has what the app may set, beside the client itself. */
const SETTINGS = new Set<unknown>(['options', 'config']);

export interface Held {
  data: Contents;
  maker: Maker;
  /** Whether its maker is not that of the object in which it was found, or it is a client's settings. */
  isFront?: boolean;
  /** Whether it is part of a metric, which is there to change as the app is used. */
  isMeasuring?: boolean;
  /** The outermost of a library's functions in whose properties or closure it lies. */
  callable?: object;
  /** How many of a library's closures it lies within. */
  depth: number;
}

/** Gives the objects that one holds directly, each with the way to read it. */
export function* partsOf(
  parent: Held,
  vocabulary: Vocabulary,
): Generator<[object: object, read: () => Held]> {
  const { data, depth } = parent;
  for (let index = 0; index < data.length; index++) {
    const value = data[index];
    if (Object(value) !== value) continue;
    const key = index % 2 ? data[index - 1] : UNNAMED;
    const holder =
      parent.maker === 'client' && parent.isFront && vocabulary.assigns(key) ? 'app' : parent.maker;
    if (!isData(value, holder)) continue;
    const hold = (object: object, depth: number): Held => {
      const maker = makerOf(value, holder);
      const isOfLibrary = maker === 'library';
      return {
        data: dataOf(object, maker),
        maker,
        isFront: maker !== holder || (maker === 'client' && parent.isFront && SETTINGS.has(key)),
        isMeasuring: (parent.isMeasuring && key !== 'registers') || (isOfLibrary && isMetric(value)),
        callable: isOfLibrary ? (parent.callable ?? (isFunction(value) ? value : undefined)) : undefined,
        depth,
      };
    };
    yield [value, () => hold(value, depth)];
    const isCalled = isFunction(value) && depth < CLOSURE_DEPTH && (key === CALLED || vocabulary.names(key));
    if (isCalled && makerOf(value, holder) === 'library')
      yield [scopeOf(value), () => hold(scopeOf(value), depth + 1)];
  }
}

const isFunction = (value: object): boolean => typeof value === 'function' && !types.isProxy(value);
