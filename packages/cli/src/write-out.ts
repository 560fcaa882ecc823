import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { ViewerCode } from '@factotum/viewer';
import { ExitCode, printErrors } from './terminal.js';

/** Saves what `--out` asked for, or says why it could not. */
export async function writeOut(path: string, text: string): Promise<void> {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    process.stderr.write(`Wrote ${path}.\n`);
  } catch (error) {
    const message = `${path} cannot be written: ${(error as Error).message}`;
    const fix = 'Give --out a file in a folder that you may write to.';
    await printErrors({
      root: '.',
      diagnostics: [{ code: ViewerCode.UnwritableFile, message, places: [], fix }],
    });
    process.exitCode = ExitCode.Errors;
  }
}
