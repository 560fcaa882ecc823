import type { GenerateOptions } from '@factotum/compiler';
import { unplugin } from './unplugin.js';

/** Factotum for esbuild: generates before each build, and makes standard decorators run. */
export default function factotum(options?: GenerateOptions): {
  name: string;
  setup(build: unknown): void | Promise<void>;
} {
  return unplugin.esbuild(options);
}
