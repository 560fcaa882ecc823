import { relative } from 'node:path';
import { generate, type GenerateOptions, type GenerateResult } from '@factotum/compiler';
import { counted, ExitCode, printErrors } from '../terminal.js';

interface Flags extends Omit<GenerateOptions, 'include'> {
  json?: boolean;
}

export async function generateCommand(include: string[], { json, ...options }: Flags): Promise<void> {
  const result = await generate({ ...options, include });
  await printResult(result, json);
  if (!result.ok) process.exitCode = ExitCode.Errors;
}

async function printResult(result: GenerateResult, json?: boolean): Promise<void> {
  if (json) process.stdout.write(`${JSON.stringify(result)}\n`);
  else if (!result.ok) await printErrors(result);
  else {
    for (const { order, outputs } of result.graphs) {
      for (const { path, status } of outputs) {
        const file = relative('.', path);
        const outcome = status === 'written' ? `Wrote ${file}` : `${file} is up to date`;
        process.stdout.write(`${outcome} (${counted(order.length, 'task')}).\n`);
      }
    }
  }
}
