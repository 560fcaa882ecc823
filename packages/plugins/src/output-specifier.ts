import { parse } from 'node:path';

/** Whether an import may be of one of these outputs, which cannot be resolved while they do not exist. */
export function mayNameOutput(specifier: string, outputs: ReadonlySet<string>): boolean {
  return [...outputs].some((output) =>
    [parse(specifier).name, parse(specifier).base].includes(parse(output).name),
  );
}
