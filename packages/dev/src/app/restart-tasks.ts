import { describeError } from '@factotum/runtime/describe-error';
import {
  reload,
  resultOf,
  resultsOf,
  type Edit as GraphEdit,
  type Interval,
  type Reloaded,
} from '@factotum/runtime/hot';
import type { Edit } from '../protocol.js';
import { send } from './channel.js';
import type { Watched } from './launchers.js';
import {
  findAddedCallback,
  findHeldCode,
  findLeak,
  hasSurvived,
  type Leftover,
  type OldCode,
  type Survivors,
} from './leftovers.js';
import type { Modules } from './modules.js';
import { codeOf } from './state/contents.js';

const CLOSING_MS = 1000;

/** An edit whose modules have loaded. */
interface Loaded {
  edit: GraphEdit;
  unedited: Edit['tasks'];
  taskFiles: string[];
  /** The replaced modules as they were: their code, the exports that they imported, and the code behind those. */
  old: { code: OldCode[]; imports: Survivors; usable: OldCode[] };
}

/** Restarts the tasks that an edit reaches, and any in which they leave a callback. Or says why it takes a new process. */
export async function restartTasks(
  modules: Modules,
  watched: Watched,
  { edit, unedited, taskFiles, old }: Loaded,
): Promise<(Reloaded & { notes: string[] }) | string> {
  const renewed: Leftover[] = [];
  let lasting: Leftover | undefined;
  let code = old.code;
  const between = ({ closed, used }: Interval): string | undefined => {
    const files = unedited
      .filter(({ name }) => closed.some((task) => task.name === name))
      .map(({ file }) => file);
    code = [...codeOfClasses(closed), ...old.code];
    const leftover =
      findHeldCode(code, [...used, ...old.imports, ...modules.importedBy(files)]) ??
      findAddedCallback(used, watched.firstCallbacks, [
        ...old.usable,
        ...modules.codeOf(modules.withImports(files)),
      ]);
    if (!leftover) return void lookForLeaksLater(modules, watched, closed, taskFiles);
    // A task that has it can be restarted too. A module or the process cannot.
    if (!used.some(([name]) => name === leftover.holder)) {
      lasting = leftover;
      throw new Error(leftover.reason);
    }
    renewed.push(leftover);
    return leftover.holder;
  };

  let reloaded: Reloaded;
  try {
    reloaded = await reloadExpecting(watched, edit, between);
  } catch (error) {
    return lasting?.reason ?? `the hot restart failed: ${describeError(error)}`;
  }
  // A holder that is not up yet may still turn out to have it.
  lasting = renewed.find(
    (leftover) =>
      !reloaded.started.includes(leftover.holder) ||
      hasSurvived(leftover, resultOf(watched.launcher, leftover.holder), code),
  );
  if (lasting) return lasting.reason;
  const taken = Object.values<string[]>({ ...reloaded })
    .flat()
    .find((name) => watched.heldByEntry.has(name));
  if (taken) return `the entry holds the old result of ${taken}`;
  return { ...reloaded, notes: renewed.map(({ reason }) => reason) };
}

/** Reloads, and notes which tasks must come up again, since some do so only later or are not critical. */
async function reloadExpecting(
  watched: Watched,
  edit: GraphEdit,
  between: Parameters<typeof reload>[2],
): Promise<Reloaded> {
  const wereUp = watched.launcher.status().tasks.filter(({ state }) => state === 'ready');
  watched.expected = new Set(wereUp.map(({ name }) => name));
  const outcome = await reload(watched.launcher, edit, between);
  watched.expected = new Set(outcome.starting.filter((name) => watched.expected.has(name)));
  for (const name of outcome.starting) watched.starting.add(name);
  return outcome;
}

/** Later, since a connection that has been told to close takes a moment to do so. */
function lookForLeaksLater(
  modules: Modules,
  { launcher, runs }: Watched,
  closed: Interval['closed'],
  taskFiles: string[],
): void {
  const ended = new Set(closed.flatMap(({ name }) => runs.get(name) ?? []));
  for (const { task } of ended) runs.delete(task);
  setTimeout(() => {
    const survivors = (): Survivors => [...resultsOf(launcher), ...modules.importedBy(taskFiles)];
    const leak = findLeak(modules.evaluator.handles.openOf(ended), survivors);
    if (leak) send({ type: 'broken', reason: `${leak.owner.task} left ${leak.kind} open when it closed` });
  }, CLOSING_MS).unref();
}

function codeOfClasses(tasks: Interval['closed']): OldCode[] {
  return tasks.flatMap(({ name, taskClass }) =>
    taskClass ? { name, code: codeOf(taskClass), sample: taskClass } : [],
  );
}
