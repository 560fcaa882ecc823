import { isAlive, type Journal } from '@factotum/viewer';
import { appAmong, type Aftermath } from './which-app.js';

/** The file watcher or the cluster's primary that has outlived a process, once all between them has ended. */
function supervisorOf({ closing }: Journal, journals: Journal[]): number | undefined {
  if (!closing) return undefined;
  const { parent, nodeParent, isSupervisedByNode } = closing.lineage;
  if (isSupervisedByNode) return isAlive(parent) ? parent : undefined;
  const above = journals.find(({ pid }) => pid === nodeParent);
  // A watcher such as nodemon may run a shell or npm, which must have come to its end.
  if (!above || (parent !== above.pid && isAlive(parent))) return undefined;
  if (!isAlive(above.pid)) return supervisorOf(above, journals);
  return above.watchesFiles ? above.pid : undefined;
}

/**
 * Gives what keeps the command up only to start the same app again. Anything else that stays, such as a shell, may
 * have more steps. It has company if what started it also runs something else, as `concurrently` does.
 */
export function findSupervisor(journals: Journal[]): Aftermath['supervisor'] {
  const app = appAmong(journals);
  const supervisor = app && supervisorOf(app, journals);
  if (!supervisor) return undefined;
  const chain = app.closing?.lineage.chain?.map(({ pid }) => pid) ?? [];
  const above = chain.slice(chain.indexOf(supervisor) + 1);
  const children = journals.flatMap(({ pid, children }) => (above.includes(pid) ? children : []));
  return { hasCompany: children.some((child) => !chain.includes(child) && isAlive(child)) };
}
