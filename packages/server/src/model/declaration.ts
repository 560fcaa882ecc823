import { LIMITS, mebibytes } from './limits.js';
import type { Origin } from './origins.js';
import { describeMisfit, findUnstorable, fits, valueOf, type Values } from './values.js';

export interface Parameter {
  name: string;
  type: string;
  desc?: string;
}

export const FUNCTION_KINDS = ['built-in', 'service', 'api', 'local'] as const;

export interface Declaration {
  name: string;
  /** A `service` calls back with its result, and an `api` gives it as its reply. */
  kind: (typeof FUNCTION_KINDS)[number];
  desc?: string;
  /** Absent from a local function that declares none, and so takes any. */
  inputs?: Parameter[];
  outputs: Parameter[];
  /** Whether `POST /invoke` may call this local function. */
  exposed?: boolean;
  /** The live nodes that have this local function. */
  nodes?: string[];
}

/** A registered function. Its URL and headers are secrets. */
export interface Service extends Declaration {
  inputs: Parameter[];
  url: string;
  method?: string;
  headers?: Record<string, string>;
  /** Sent like the others, and never hidden. */
  publicHeaders?: Record<string, string>;
  /** Whether these are shown, although it has secrets. */
  showResults?: boolean;
  showErrors?: boolean;
}

/** What must not be shown. With a name, it is hidden only where it comes with that. A piece takes its whole word along. */
export type Secret = string | { name: string; value: string } | { piece: string };

export interface Success {
  outputs: Values;
  /** The headers that the outputs hold. */
  secrets?: Secret[];
  /** Beside those of its inputs. */
  origins?: Origin[];
}

export interface Fault {
  error: string;
  /** Set if the error quotes the function: what the server can say of it in its own words. */
  summary?: string;
  /** Beside those of its inputs. */
  origins?: Origin[];
  /** No other attempt follows. */
  final?: boolean;
}

/** How an attempt ended. */
export type Outcome = Success | Fault;

/** A function's outputs, from the one value that it returned. */
export function outputsOf({ outputs }: Declaration, result: unknown): Values {
  const whole = outputs.length === 1 && outputs[0].name === 'return';
  return whole ? { return: result ?? null } : (Object(result) as Values);
}

function findMisfit(kind: string, { name, type }: Parameter, value: unknown): string | undefined {
  if (value === undefined) return `the ${kind} ${JSON.stringify(name)} is missing`;
  if (fits(value, type)) return undefined;
  return `the ${kind} ${JSON.stringify(name)} ${describeMisfit(value, type)}`;
}

/** Checked at each call too: a value of type "any" is known only now, and a function may have changed. */
export function findWrongInput(
  { inputs: parameters }: Pick<Declaration, 'inputs'>,
  inputs: Values,
): string | undefined {
  for (const parameter of parameters ?? []) {
    const misfit = findMisfit('input', parameter, valueOf(inputs, parameter.name));
    if (misfit) return misfit;
  }
  return undefined;
}

/** Keeps the `wanted` outputs as they will be stored, or says what is wrong with them. */
export function keepOutputs({ outputs: declared }: Declaration, wanted: string[], given: Values): Outcome {
  if (wanted.length === 0) return { outputs: {} };
  for (const name of wanted) {
    const unstorable = findUnstorable(valueOf(given, name));
    const summary = `the output ${JSON.stringify(name)} is not JSON`;
    if (unstorable) return { error: `${summary}: it holds ${unstorable}`, summary };
  }
  const json = JSON.stringify(Object.fromEntries(wanted.map((name) => [name, valueOf(given, name)])));
  if (Buffer.byteLength(json) > LIMITS.valueBytes) return OUTPUTS_TOO_LARGE;
  const outputs = JSON.parse(json) as Values;
  for (const name of wanted) {
    const parameter = declared.find((output) => output.name === name) ?? { name, type: 'any' };
    const error = findMisfit('output', parameter, valueOf(outputs, name));
    if (error) return { error };
  }
  return { outputs };
}

export const OUTPUTS_TOO_LARGE = {
  error: `the outputs are larger than the limit of ${mebibytes(LIMITS.valueBytes)}`,
};
