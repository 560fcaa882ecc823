import type { Declaration, Parameter } from '../model/declaration.js';
import { LIMITS, mebibytes } from '../model/limits.js';
import type { Variable } from '../model/program.js';
import type { JsonPath } from '../model/json-path.js';
import { suggest } from '../model/schema.js';
import { ruleOf } from '../model/statement.js';
import { aType, describeMisfit, containersOf, fits, isChecked, jsonBytes, typeOf } from '../model/values.js';
import type { Layout } from './layout.js';
import { ProgramCode, Problems } from './problems.js';
import { operandsOf } from './statements.js';
import type { Source, Step, StepInput } from './step.js';

const quote = JSON.stringify;

function offer(name: string, parameters: Parameter[], kind: string): string {
  const names = parameters.map((parameter) => parameter.name);
  return suggest(name, names) ?? (names.length > 0 ? `Its ${kind} are ${names.join(', ')}.` : `It has none.`);
}

/** What is known of a value's type, and how to say where that comes from. */
interface Evidence {
  type: string;
  origin: () => string;
}

/** Checks each step against its function's declaration, and gives the inputs that a run must bring. */
export function checkCalls(
  layout: Layout,
  functions: ReadonlyMap<string, Declaration>,
  problems: Problems,
): Parameter[] {
  const inputTypes = new Map<string, Evidence>();
  const exportTypes = new Map<Source, Evidence[]>();

  /** The types that a source is known to have: more than one if it comes from branches that differ. */
  const typesOf = (source: Source): Evidence[] => {
    if ('value' in source) return [{ type: typeOf(source.value), origin: () => 'the value is' }];
    if ('input' in source) return [inputTypes.get(source.input) ?? []].flat();
    if ('binder' in source) {
      return source.binder.type === 'try' ? [{ type: 'object', origin: () => 'a caught error is' }] : [];
    }
    const { writer, output } = source;
    if (writer.type === 'if' || writer.type === 'try') {
      // Remembered, since a chain of branches would double the work at each link.
      if (!exportTypes.has(source)) {
        const found = writer.bodies.flatMap(({ exports }) => typesOf(exports.get(output)!));
        exportTypes.set(source, [...new Map(found.map((known) => [known.type, known])).values()]);
      }
      return exportTypes.get(source)!;
    }
    const declared = functions.get(writer.function!)?.outputs.find(({ name }) => name === output);
    const type = writer.type === 'each' ? 'array' : declared?.type;
    return type && isChecked(type) ? [{ type, origin: () => `${writer.label} gives` }] : [];
  };

  const checkType = (step: Step, { name, source, path, at }: StepInput, wanted: string): void => {
    const types = path ? containersOf(path[0]) : [wanted];
    const [type] = types;
    if (!isChecked(type)) return;
    const known = typesOf(source);
    if (known.length === 0 && types.length === 1 && 'input' in source) {
      inputTypes.set(source.input, { type, origin: () => `${step.label} reads ${quote(source.input)} as` });
    }
    const other = known.find((evidence) => !types.includes(evidence.type));
    if (!other) return;
    const need = `${aType(type)} for ${path ? 'the path of ' : ''}${quote(name)}`;
    const message = `${step.label} needs ${need}, but ${other.origin()} ${aType(other.type)}`;
    problems.report(
      ProgramCode.WrongType,
      [at],
      message,
      `Give it ${aType(type)}: values are never converted.`,
    );
  };

  const checkInputs = (step: Step, parameters: Parameter[] | undefined): void => {
    const given = new Set<string>();
    const written = operandsOf(step.statement!);
    step.inputs.forEach((input, index) => {
      const report = (code: string, what: string, fix: string): void =>
        problems.report(code, [input.at], `${step.label} ${what}`, fix);
      const { name, ref, value } = written[index];
      const type = parameters ? parameters.find((parameter) => parameter.name === name)?.type : 'any';
      if (given.has(name)) {
        report(ProgramCode.AmbiguousInput, `is given ${quote(name)} twice`, 'Remove one of them.');
      } else if (ref ? (value ?? '') !== '' : value === undefined) {
        const what = ref ? 'both a "ref" and a "value"' : 'neither a "ref" nor a "value"';
        report(ProgramCode.AmbiguousInput, `has ${what} for ${quote(name)}`, 'Give one of the two.');
      } else if (input.path && !ref) {
        report(ProgramCode.AmbiguousInput, `has a "path" but no "ref" for ${quote(name)}`, 'Remove "path".');
      } else if (type === undefined) {
        report(ProgramCode.UnknownInput, `has no input ${quote(name)}`, offer(name, parameters!, 'inputs'));
      } else {
        checkType(step, input, type);
        const fault = step.function || ref ? undefined : ruleOf(name).findFault?.(value);
        if (fault) report(ProgramCode.WrongType, `cannot be run: ${fault}`, 'Give another value.');
      }
      given.add(name);
    });
    for (const { name, type } of parameters ?? []) {
      if (given.has(name)) continue;
      const fix = `Add { "name": ${quote(name)}, "ref": … } or { "name": ${quote(name)}, "value": … } to its inputs.`;
      const message = `${step.label} lacks its input ${quote(name)} (${type})`;
      problems.report(ProgramCode.MissingInput, [step.path], message, fix);
    }
  };

  const checkCall = (step: Step, name: string): void => {
    const declaration = functions.get(name);
    if (!declaration) {
      return problems.report(
        ProgramCode.UnknownFunction,
        [[...step.path, 'name']],
        `step ${step.id} calls ${quote(name)}, but no function has that name`,
        suggest(name, functions.keys()) ?? 'Register it, or start a node whose --functions has it.',
      );
    }
    checkInputs(step, declaration.inputs);
    step.statement!.outputs?.forEach((output, index) => {
      if (declaration.outputs.some((declared) => declared.name === output.name)) return;
      const message = `${step.label} has no output ${quote(output.name)}`;
      const fix = offer(output.name, declaration.outputs, 'outputs');
      problems.report(ProgramCode.UnknownOutput, [[...step.path, 'outputs', index]], message, fix);
    });
    checkNode(step, declaration, problems);
  };

  for (const step of layout.allSteps) {
    if (!step.statement || problems.full) continue;
    if (step.function) checkCall(step, step.function);
    else
      checkInputs(
        step,
        step.inputs.map(({ name }) => ({ name, type: ruleOf(name).type })),
      );
    // In this order each answer builds on remembered ones, so no chain is followed to its start.
    for (const source of step.results.values()) typesOf(source);
  }
  return layout.inputs.map((name) => ({ name, type: inputTypes.get(name)?.type ?? 'any' }));
}

function checkNode(step: Step, { kind, nodes = [] }: Declaration, problems: Problems): void {
  // A block's node is meant for the local functions in it.
  const node = kind === 'local' ? step.node : step.statement!.node;
  if (node === undefined || nodes.includes(node)) return;
  problems.report(
    ProgramCode.WrongNode,
    [step.path],
    `${step.label} names the node ${quote(node)}, but no live node of that name has it as a local function`,
    kind === 'local' ? `These nodes have it: ${nodes.join(', ')}.` : 'Remove "node".',
  );
}

/** The inputs that a run is to store, each with its type. `text` is the request's JSON, for the places of its problems. */
export function readRunInputs(needed: Parameter[], inputs: Variable[], text?: string): Variable[] {
  const problems = new Problems(text);
  checkRunInputs(needed, inputs, problems);
  problems.throwIfAny();
  return inputs.map(({ name, value, type }) => ({ name, value, type: type || typeOf(value) }));
}

function checkRunInputs(needed: Parameter[], given: Variable[], problems: Problems): void {
  const types = new Map(needed.map(({ name, type }) => [name, type]));
  const seen = new Set<string>();
  given.forEach(({ name, value, type: stated }, index) => {
    const at: JsonPath[] = [['inputs', index]];
    const report = (what: string, fix: string): void =>
      problems.report(ProgramCode.WrongRunInput, at, `the input ${quote(name)} ${what}`, fix);
    const unmet = [types.get(name), stated].find((type) => type && !fits(value, type));
    if (seen.has(name)) report('is given twice', 'Remove one of them.');
    else if (value === undefined) report('has no "value"', 'Add one.');
    else if (unmet) {
      report(describeMisfit(value, unmet), 'Values are never converted.');
    }
    seen.add(name);
  });
  const spare = [...seen].filter((name) => !types.has(name));
  for (const { name, type } of needed) {
    if (seen.has(name) || problems.full) continue;
    const fix = `Add { "name": ${quote(name)}, "value": … } to "inputs".`;
    const unused = spare.length > 0 ? ` No step reads ${spare.slice(0, 5).join(', ')}.` : '';
    const message = `the program needs the input ${quote(name)} (${type})`;
    problems.report(ProgramCode.MissingRunInput, [], message, fix + unused);
  }
  if (jsonBytes(given) > LIMITS.valueBytes) {
    const message = `the inputs are larger than the limit of ${mebibytes(LIMITS.valueBytes)}`;
    problems.report(ProgramCode.OverLimit, [], message, 'Pass large data by path or URL.');
  }
}
