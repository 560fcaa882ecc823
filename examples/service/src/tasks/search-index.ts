import { Launcher, type ITask, type LaunchContext } from 'factotum';

// Seed is optional, because a task is skipped along with one that it requires.
@Launcher({ launchName: 'SearchIndex', dependencies: ['Store'], optionalDependencies: ['Seed'] })
export class SearchIndex implements ITask {
  onLaunch(context: LaunchContext) {
    const notesByWord = new Map<string, string[]>();
    function add(note: string): void {
      for (const word of new Set(note.toLowerCase().split(/\s+/))) {
        if (!notesByWord.get(word)?.push(note)) notesByWord.set(word, [note]);
      }
    }
    context.get('Store').notes.forEach(add);
    return { add, search: (word: string) => notesByWord.get(word.toLowerCase()) ?? [] };
  }
}
