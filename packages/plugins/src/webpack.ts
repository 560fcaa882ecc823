import type { GenerateOptions } from '@factotum/compiler';
import { unplugin } from './unplugin.js';

/** Factotum for webpack: generates before each build. */
export default function factotum(options?: GenerateOptions): { apply(compiler: unknown): void } {
  return unplugin.webpack(options);
}
