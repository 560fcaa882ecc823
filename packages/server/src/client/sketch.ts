// What a branch does to an object that outlives the body is there in each later call. Only a call before the first real one can show it.
import type { AnyFunction } from './function-source.js';
import { isFromBuilder, onDemand } from './references.js';
import { BLOCKS, MOST_STEPS, type Body } from './writer.js';

/** All that a body tells the builder, if its branches are called after it, the last one first. */
export function sketch(body: Body): string {
  const said: string[] = [];
  const branches: AnyFunction[] = [];
  const reference: object = onDemand(() => reference);

  const hear = (words: unknown): void => {
    const text = JSON.stringify(words, (_, word: unknown) => {
      if (typeof word === 'function') branches.push(word as AnyFunction);
      return isFromBuilder(word) ? 'reference' : word;
    });
    if (said.push(text) > MOST_STEPS) throw new RangeError('There are too many steps.');
  };
  const stepNamed =
    (name: string): AnyFunction =>
    (...values) => {
      hear([name, values]);
      return reference;
    };
  const steps = onDemand((name) => {
    if (name === 'call') return onDemand(stepNamed);
    if (name === 'isGiven') return (value: unknown) => value !== undefined;
    return BLOCKS.includes(name) ? (block: AnyFunction) => block() : stepNamed(name);
  });

  branches.push(() => body(steps, reference));
  while (branches.length > 0 && said.length <= MOST_STEPS) {
    try {
      const returned = branches.pop()!(reference);
      if (returned instanceof Promise) returned.catch(() => undefined);
      hear(returned);
    } catch (error) {
      said.push(String(error));
    }
  }
  return said.join('\n');
}
