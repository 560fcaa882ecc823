import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: { 'factotum-server': 'src/main.ts', thread: 'src/functions/thread.ts' },
  platform: 'node',
  target: 'node20',
  fixedExtension: false,
  tsconfig: '../../tsconfig.base.json',
  dts: false,
  logLevel: 'warn',
});
