import { readFileSync } from 'node:fs';

/** Tells of the child processes that make no async resource, as that of `execSync` does not. */
export class EndedChildren {
  private faults = faultsOfEndedChildren();

  /** Whether a child has ended since the last call. Where the system does not tell, any user of the module may have had one. */
  areMore(): boolean {
    const before = this.faults;
    if (before !== undefined) return (this.faults = faultsOfEndedChildren()) !== before;
    const { moduleLoadList } = process as { moduleLoadList?: string[] };
    return moduleLoadList?.includes('NativeModule child_process') ?? true;
  }
}

/** Linux counts the page faults of the children that have ended, and every child has some. */
function faultsOfEndedChildren(): string | undefined {
  try {
    const stat = readFileSync('/proc/self/stat', 'latin1');
    const [ownFaults, childFaults] = stat.slice(stat.lastIndexOf(')')).split(' ').slice(8);
    // A sandbox may count nothing.
    return ownFaults === '0' ? undefined : childFaults;
  } catch {
    return undefined;
  }
}
