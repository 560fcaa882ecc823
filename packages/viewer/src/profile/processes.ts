/** One of the processes that led to another. */
export interface Link {
  pid: number;
  commandLine: string;
}

/** What started a process. */
export interface Lineage {
  parent: number;
  /** The nearest of its ancestors that is recorded. */
  nodeParent?: number;
  /** Its parent is `node --watch`, or a cluster's primary. */
  isSupervisedByNode: boolean;
  /** For one that the recorder ended: itself, its parent and so on up to the command, if they are all known. */
  chain?: Link[];
}

export function lineageOfThisProcess(nodeParent: number | undefined): Lineage {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- A worker has loaded it, and an ordinary app is spared that.
  const isWorker = !!process.send && (require('node:cluster') as { isWorker: boolean }).isWorker;
  const isWatched = process.env.WATCH_REPORT_DEPENDENCIES !== undefined && !!process.send;
  return { parent: process.ppid, nodeParent, isSupervisedByNode: isWorker || isWatched };
}

/** Whether a resource of such a type keeps this process alive. */
export function hasActive(type: RegExp): boolean {
  return process.getActiveResourcesInfo().some((each) => type.test(each));
}

export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}
