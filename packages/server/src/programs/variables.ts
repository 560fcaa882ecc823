import type { JsonPath } from '../model/json-path.js';
import { ProgramCode, type Problems } from './problems.js';
import type { Source, Step } from './step.js';

/** The variables at one place in a program, each resolved to where its value comes from. */
export class Variables {
  readonly own: Map<string, Source> = new Map();
  /** Those that were written inside a step and not exported, to explain why they cannot be read here. */
  private readonly enclosed = new Map<string, Step>();

  constructor(
    private readonly problems: Problems,
    /** The program's inputs so far: the variables that were read before anything wrote them. */
    readonly inputs: Map<string, Source> = new Map(),
    readonly outer?: Variables,
  ) {}

  inner(): Variables {
    return new Variables(this.problems, this.inputs, this);
  }

  find(name: string): Source | undefined {
    return this.own.get(name) ?? (this.outer ? this.outer.find(name) : this.inputs.get(name));
  }

  /** A variable that nothing has written becomes an input of the program. */
  read(name: string, at: JsonPath): Source {
    const found = this.find(name);
    if (found) return found;
    const keeper = this.keeperOf(name);
    if (keeper) {
      const message = `${JSON.stringify(name)} is known only inside ${keeper.label}`;
      const fix = `Export it with "outputs": [${JSON.stringify({ name, assign: name })}], or use another name.`;
      this.problems.report(ProgramCode.Unwritten, [at, keeper.path], message, fix);
    }
    this.inputs.set(name, { input: name });
    return this.inputs.get(name)!;
  }

  /** Notes what one of a step's bodies has kept to itself. */
  enclose(inner: Variables, step: Step): void {
    for (const name of [...inner.own.keys(), ...inner.enclosed.keys()]) this.enclosed.set(name, step);
  }

  private keeperOf(name: string): Step | undefined {
    return this.enclosed.get(name) ?? this.outer?.keeperOf(name);
  }
}
