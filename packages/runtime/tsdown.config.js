import { fileURLToPath } from 'node:url';

/** Also used by the root build, which ships the same files inside `factotum`. */
export default {
  name: 'runtime',
  cwd: fileURLToPath(new URL('.', import.meta.url)),
  entry: { index: 'src/index.ts', testing: 'src/testing.ts', trace: 'src/trace.ts' },
  format: ['esm', 'cjs'],
  platform: 'neutral',
  target: 'es2021',
  dts: { oxc: true },
  logLevel: 'warn',
};
