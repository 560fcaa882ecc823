import type { GenerateOptions } from '@factotum/compiler';
import { unplugin } from './unplugin.js';

/** Factotum for Rollup: generates before each build, and makes standard decorators run. */
export default function factotum(options?: GenerateOptions): { name: string } {
  return unplugin.rollup(options);
}
