// What outlives a body is there in each later call, so no trial shows that a branch has changed it.
import { quote } from './function-source.js';
import type { OuterState } from './outer-state.js';

/** For the looks at all the branches, of which a loop may write thousands. */
const BRANCHES_COST = 200_000;

/** Notes what a body's branches change outside it. */
export class BranchWatch {
  private change?: string;
  private findLaterChange?: () => string | undefined;

  constructor(private readonly state: OuterState) {}

  /** What it gives is called at the branch's end. Once the looks have cost too much, the rest of the body counts as one branch. */
  readonly enter = (code: object): (() => void) => {
    const { state } = this;
    if (state.cost > BRANCHES_COST) this.findLaterChange ??= state.remember();
    const findOwnChange = this.findLaterChange ? undefined : state.remember();
    return () => {
      const name = findOwnChange?.();
      if (name !== undefined) this.change ??= `"${name}" in ${quote(code)}`;
    };
  };

  /** Once the body has been written: what a branch has changed, and where. */
  findChange(): string | undefined {
    const name = this.findLaterChange?.();
    return this.change ?? (name && `"${name}" among more branches than can be checked one by one`);
  }
}
