import { placeAt, type Diagnostic, type SourceLocation } from '@factotum/graph';
import { Code } from '../codes.js';
import type { Scope } from '../template/scope.js';
import { renderTitle } from '../template/template.js';
import type { PlayAssets, Task } from './model.js';

/** The handler that has this name, and those that listen for it. Of files that have the same one, the last wins. */
export function findHandlers(
  topic: string,
  { handlers }: PlayAssets,
  scopeOf: (handler: Task) => Scope,
): Task[] {
  const candidates = handlers.toReversed().flat();
  const named = candidates.find((handler) => {
    const { title, lineage } = handler;
    if (title === undefined) return false;
    const name = typeof title === 'string' ? title : renderTitle(title, scopeOf(handler));
    const prefixes = lineage.roles.slice(0, 1).flatMap((role) => [role.name, role.shortName]);
    return topic === name || prefixes.some((prefix) => topic === `${prefix} : ${name}`);
  });
  const listeners = candidates
    .filter(({ listen }) => listen.includes(topic))
    .filter(
      (handler, index, all) =>
        handler.title === undefined || all.findIndex(({ name }) => name === handler.name) === index,
    );
  return named ? [named, ...listeners] : listeners;
}

export function missingHandler(topic: string, location: SourceLocation): Diagnostic {
  return {
    code: Code.MissingHandler,
    message: `no handler is named "${topic}", or listens for it`,
    places: placeAt(location),
    fix: 'Correct the name in "notify", or add the handler.',
  };
}
