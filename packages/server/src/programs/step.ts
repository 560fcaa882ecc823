// What a program is made of once it is laid out.
import type { Plan } from '@factotum/graph';
import type { JsonPath } from '../model/json-path.js';
import type { BodyName, Statement, StepOptions, StepType } from '../model/statement.js';

/**
 * Where a value comes from. Variables are resolved here, so a run stores only its steps' outputs.
 * A `binder` gives the value to a body of its own: an item, or a caught error.
 */
export type Source =
  { value: unknown } | { input: string } | { writer: Step; output: string } | { binder: Step };

export interface StepInput {
  name: string;
  source: Source;
  /** The variable, and the way into it. */
  ref?: string;
  path?: JsonPath;
  /** Its place in the program. */
  at: JsonPath;
}

export interface Step extends StepOptions {
  type: StepType;
  id: string;
  label: string;
  path: JsonPath;
  /** How many steps enclose it. */
  depth: number;
  /** Its index in the plan of its body, which stored runs refer to. */
  index: number;
  function?: string;
  inputs: StepInput[];
  /** The outputs that the program keeps, and the sources that stand for them. */
  outputs: string[];
  results: Map<string, Source>;
  bodies: Body[];
  statement?: Statement;
}

/** Steps that one scheduler runs. Plain blocks are flattened into it. */
export interface Body {
  name: BodyName;
  plan: Plan;
  steps: Step[];
  exports: Map<string, Source>;
  /** Its steps and all theirs, but for those in the items of an `each`. */
  size: number;
  /** Whether some step in it, at any depth, has an undo. */
  hasUndo: boolean;
}
