import { isPlainName } from './code-text.js';

/** What the templates declare or use, what a CommonJS file has in scope, and words that cannot name an import. */
const TAKEN = `
  FactotumLauncher ITask LaunchDecorator LaunchGraph LauncherManager LauncherOptions TaskEntry TaskOrigin Tasks
  LaunchContext ResultOf Results resultsOf
  createLauncher getGraph graph launcher loaded options originOf streamed tasks
  Array JSON Object Promise Reflect Symbol globalThis undefined exports module require __dirname __filename __esModule
  any arguments as await bigint boolean break case catch class const continue debugger default delete do else enum eval
  export extends false finally for function if implements import in infer instanceof interface keyof let never new null
  number object package private protected public readonly return static string super switch symbol this throw true try
  type typeof unique unknown var void while with yield`
  .trim()
  .split(/\s+/);

/** Gives a function that hands out unused identifiers: the wanted one, or else that with a number. */
export function createNamer(): (wanted: string | undefined) => string {
  const used = new Set(TAKEN);
  const lastNumber = new Map<string, number>();
  return (wanted) => {
    const stem = wanted !== undefined && isPlainName(wanted) ? wanted : 'Task';
    let name = stem;
    let number = lastNumber.get(stem) ?? 1;
    while (used.has(name)) name = `${stem}${++number}`;
    lastNumber.set(stem, number);
    used.add(name);
    return name;
  };
}
