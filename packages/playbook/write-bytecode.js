// Compiles the bundle for `src/bin.ts`. It is a process of its own, because it changes a flag of V8.
import { readFileSync, writeFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';

const source = readFileSync(new URL('dist/program.js', import.meta.url), 'utf8');
setFlagsFromString('--no-lazy');
const script = new Script(source, { filename: 'factotum-play/dist/program.js' });
// V8 accepts bytecode only under the flags that it was saved with.
setFlagsFromString('--lazy');
writeFileSync(
  new URL(`dist/${process.version}-${process.platform}-${process.arch}.bytecode`, import.meta.url),
  script.createCachedData(),
);
