import { isAlive, type Journal } from '@factotum/viewer';
import { appAmong } from './which-app.js';

/**
 * Whether the command is still up only because a file watcher or a cluster's primary outlives the app.
 * What they start next is the same app again. Anything else that stays, such as a shell, may have more steps.
 */
export function isSupervised(journals: Journal[]): boolean {
  const closing = appAmong(journals)?.closing;
  if (!closing) return false;
  const { parent, nodeParent, isSupervisedByNode } = closing.lineage;
  if (isSupervisedByNode) return isAlive(parent);
  const watcher = journals.find(({ pid, watchesFiles }) => pid === nodeParent && watchesFiles);
  // A watcher such as nodemon may run a shell, which must have come to its end.
  return !!watcher && isAlive(watcher.pid) && (parent === watcher.pid || !isAlive(parent));
}
