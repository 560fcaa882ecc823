import type { GenerateOptions } from '@factotum/compiler';
import { unplugin } from './unplugin.js';

/** Factotum for Vite: generates before a build and on change, shows errors in the overlay, and makes standard decorators run. */
export default function factotum(options?: GenerateOptions): { name: string } {
  return unplugin.vite(options);
}
