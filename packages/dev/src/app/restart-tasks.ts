import { describeError } from '@factotum/runtime/describe-error';
import { reload, type Edit, type Interval, type Reloaded } from '@factotum/runtime/hot';
import type { Run } from './handles.js';
import type { Watched } from './launchers.js';
import { lookForLeaksLater } from './leaks.js';
import type { Modules } from './modules.js';

/** An edit whose modules have loaded. */
interface Loaded {
  edit: Edit;
  taskFiles: string[];
  /** Evaluates these modules anew as well, and gives the edit as it then is, if that can be done. */
  renew(files: string[]): Promise<Edit | undefined>;
}

/** Restarts the tasks that an edit reaches, and whatever they leave changed. Or says why it takes a new process. */
export async function restartTasks(
  modules: Modules,
  watched: Watched,
  loaded: Loaded,
): Promise<(Reloaded & { notes: string[] }) | string> {
  const { writes, oldCode } = modules.evaluator;
  const notes: string[] = [];
  let lasting: string | undefined;
  let { edit } = loaded;
  const between = async ({ closed, used }: Interval): Promise<Edit | undefined> => {
    const runsOf = (names: string[]): Run[] => names.flatMap((name) => watched.runs.get(name) ?? []);
    const ended = new Set(runsOf(closed));
    for (const run of ended) writes.connect(run, undefined, runsOf(used));
    for (const name of closed) watched.runs.delete(name);
    const changed = writes.close(ended);
    oldCode.addClosed(ended, used);
    lookForLeaksLater(modules, watched, ended, loaded.taskFiles);
    if (!changed.length) return undefined;

    const tasks = changed.filter(({ kind, name }) => kind === 'task' && watched.runs.has(name));
    const files = changed.filter(({ kind }) => kind === 'module');
    lasting = changed.find((holder) => !tasks.includes(holder) && !files.includes(holder))?.reason;
    const renewed = files.length && !lasting ? await loaded.renew(files.map(({ name }) => name)) : edit;
    if (lasting || !renewed) throw new Error((lasting ??= files[0].reason));
    notes.push(...changed.map(({ reason }) => reason));
    return (edit = { ...renewed, changed: [...renewed.changed, ...tasks.map(({ name }) => name)] });
  };

  let reloaded: Reloaded;
  try {
    reloaded = await reloadExpecting(watched, edit, between);
  } catch (error) {
    return lasting ?? `the hot restart failed: ${describeError(error)}`;
  }
  const taken = Object.values<string[]>({ ...reloaded })
    .flat()
    .find((name) => watched.heldByEntry.has(name));
  return taken ? `the entry holds the old result of ${taken}` : { ...reloaded, notes };
}

/** Reloads, and notes which tasks must come up again, since some do so only later or are not critical. */
async function reloadExpecting(
  watched: Watched,
  edit: Edit,
  between: Parameters<typeof reload>[2],
): Promise<Reloaded> {
  const wereUp = watched.launcher.status().tasks.filter(({ state }) => state === 'ready');
  watched.expected = new Set(wereUp.map(({ name }) => name));
  const outcome = await reload(watched.launcher, edit, between);
  watched.expected = new Set(outcome.starting.filter((name) => watched.expected.has(name)));
  for (const name of outcome.starting) watched.starting.add(name);
  return outcome;
}
