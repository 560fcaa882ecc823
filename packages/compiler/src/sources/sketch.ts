import { readFileSync } from 'node:fs';

/** An import, as the name that its module exports and that module's specifier. `*` is the whole module. */
export type ImportedName = [specifier: string, name: string];

/**
 * What a look at a file's text, without parsing it, says about tasks in it: there are none (`false`), there may be
 * some (`true`), or there are some only if one of these imported decorators is `Launcher` under another name.
 */
export type Sketch = boolean | ImportedName[];

/** Words of which a task's file has at least one, unless all of them come from other files. */
export const TASK_WORDS: RegExp = /Launcher|launchName|onLaunch/;

const DECORATOR = /@(?<!['"]@)([\p{ID_Continue}$]*)[\p{ID_Continue}$.]*(\s*[(<])?/gu;
const IMPORT = /^[ \t]*import\s([^'";/]+?)from\s*['"]([^'"\\\n]+)['"]/gm;

export function sketchFile(path: string): Sketch {
  try {
    return sketchText(readFileSync(path, 'utf8'));
  } catch {
    // The parser reports why it cannot be read.
    return true;
  }
}

/** Errs only towards parsing: whatever these patterns cannot follow counts as "may hold tasks". */
function sketchText(text: string): Sketch {
  // A NUL shows that the text is not UTF-8, so that no word would be found in it.
  if ((text.includes('aunch') && TASK_WORDS.test(text)) || text.includes('\0')) return true;
  // With no `onLaunch` of its own, only a subclass can be a task.
  if (!text.includes('extends')) return false;
  const upToLastSubclass = text.slice(0, Math.max(0, text.lastIndexOf('class', text.lastIndexOf('extends'))));
  const decorators = new Set<string>();
  // One that is not called counts only if it is imported, since it looks like a tag in a comment.
  const unexplained = new Set<string>();
  for (const [, name, call] of upToLastSubclass.matchAll(DECORATOR)) {
    if (name || call) decorators.add(name);
    if (call) unexplained.add(name);
  }
  if (decorators.size === 0) return false;

  const origins: ImportedName[] = [];
  for (const [, clause, specifier] of text.matchAll(IMPORT)) {
    const [unbraced, braced = ''] = clause.split(/[{}]/);
    for (const binding of [...unbraced.split(',').map((part) => `default ${part}`), ...braced.split(',')]) {
      const words = binding.trim().split(/\s+/);
      const local = words.at(-1)!;
      if (!local || !decorators.has(local)) continue;
      unexplained.delete(local);
      origins.push([specifier, words.includes('*') ? '*' : words[0]]);
    }
  }
  return unexplained.size > 0 || (origins.length > 0 && origins);
}
