import { placeAt, type Diagnostic } from '@factotum/graph';
import { Code, type SourceGraph, type TaskDeclaration } from '../model/index.js';

/** Each name is compared with every task's, so no more different ones than these are, and no more warnings are given. */
const MAX_CHECKED = 100;
/** Words that are shorter than this differ by a letter on purpose, as in `MySql` and `MsSql`. */
const LONG_WORD = 4;

/** Warns of a name in `optionalDependencies` or `before` that is no task's, and looks like a slip for one that is. */
export function checkAbsentNames(graphs: SourceGraph[]): Diagnostic[] {
  const known = new Set(graphs.flatMap(({ tasks }) => tasks.map(({ name }) => name)));
  return graphs.flatMap(({ tasks }) => {
    const absent = tasks
      // A library's task is not for its users to correct.
      .filter(({ file }) => file !== undefined)
      .flatMap((task) => [...task.optionalDependencies, ...task.before].map((named) => ({ task, ...named })))
      .filter(({ name, byClass }) => !byClass && !known.has(name));
    const checked = [...new Set(absent.map(({ name }) => name))].slice(0, MAX_CHECKED);
    const alike = new Map(
      checked.map((name) => [name, tasks.filter((other) => isSlipFor(name, other.name))]),
    );
    return absent
      .flatMap(({ task, name, location }) => {
        const meant = alike.get(name)?.find((other) => !mentions(task, other.name));
        if (!meant) return [];
        return {
          code: Code.MisspeltAbsentName,
          message: `${task.name} names ${JSON.stringify(name)}, which counts as absent because no task has that name`,
          places: placeAt(location ?? task.location),
          fix: `Did you mean ${JSON.stringify(meant.name)}? If they are two tasks, list both to end this warning.`,
          isWarning: true,
        };
      })
      .slice(0, MAX_CHECKED);
  });
}

function mentions(task: TaskDeclaration, name: string): boolean {
  return [task, ...task.dependencies, ...task.optionalDependencies, ...task.before].some(
    (other) => other.name === name,
  );
}

/** They differ only in case and punctuation, or by one slip inside one long word. Other numbers mean other tasks. */
function isSlipFor(written: string, name: string): boolean {
  const [words, others] = [wordsOf(written), wordsOf(name)];
  if (words.length > 0 && words.join('') === others.join('')) return true;
  const differing = [...words.keys()].filter((index) => words[index] !== others[index]);
  if (words.length !== others.length || differing.length !== 1) return false;
  const [word, other] = [words[differing[0]], others[differing[0]]];
  return !/\d/.test(word + other) && other.length >= LONG_WORD && isOneSlipApart(word, other);
}

function wordsOf(name: string): string[] {
  const words = name.normalize().match(/\d+|\p{Lu}+(?!\p{Ll})|\p{Lu}?[^\P{L}\p{Lu}]+/gu) ?? [];
  return words.map((word) => word.toLowerCase());
}

/** A letter is missing, added, wrong or swapped with the next. Another first letter makes another word: `Reader`, `Header`. */
function isOneSlipApart(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const agreeAfter = (inA: number, inB: number): boolean => a.slice(at + inA) === b.slice(at + inB);
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at] && agreeAfter(2, 2);
  return isSwap || (at > 0 && (agreeAfter(1, 0) || agreeAfter(0, 1) || agreeAfter(1, 1)));
}
