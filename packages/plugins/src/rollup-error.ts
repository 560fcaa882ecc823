import { resolve } from 'node:path';
import { formatErrors, type GenerateResult } from '@factotum/compiler';

export interface RollupError {
  plugin: string;
  message: string;
  stack: string;
  id?: string;
  loc?: { file: string; line: number; column: number };
}

/** All of a run's errors as the one that Rollup and Vite take, placed at the first. */
export async function toRollupError(result: GenerateResult): Promise<RollupError> {
  // A stack would show the plugin's insides, and the fault is in the sources.
  const error = { plugin: 'factotum', message: await formatErrors(result), stack: '' };
  const place = result.diagnostics[0].places.at(0);
  if (!place) return error;
  const file = resolve(result.root, place.file);
  return { ...error, id: file, loc: { file, line: place.line, column: place.column - 1 } };
}
