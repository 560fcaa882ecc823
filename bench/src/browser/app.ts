import { mkdirSync, symlinkSync } from 'node:fs';
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { write } from '../generator/project.js';
import { repoRoot } from '../measure.js';

export interface PageTask {
  /** Its code, which gzip shrinks to about a third. */
  kilobytes: number;
  /** How many requests it makes, one after another. */
  requests: number;
  dependencies: number[];
}

/** Functions that no minifier can drop, and that compress as libraries do. */
function library(name: string, kilobytes: number): string {
  const entries = Array.from({ length: kilobytes * 10 }, (_, index) => {
    const hash = createHash('sha1').update(`${name} ${index}`).digest('hex');
    return `k${hash.slice(0, 12)}: (value) => value.options.filter((each) => each.length > ${index}).concat('${hash.slice(12)}').join(value.separator),`;
  });
  return `Reflect.set(globalThis, '${name}', {\n${entries.join('\n')}\n});\n`;
}

/** Writes a page that sets `ready` to a promise of the time at which it had started. */
export function writeApp(root: string, tasks: PageTask[], loading: 'static' | 'streamed'): void {
  tasks.forEach(({ kilobytes, requests, dependencies }, index) => {
    const info = { launchName: `Task${index}`, dependencies: dependencies.map((other) => `Task${other}`) };
    write(root, `src/library${index}.js`, library(`library${index}`, kilobytes));
    write(
      root,
      `src/task${index}.ts`,
      `import { Launcher } from 'factotum';
import './library${index}.js';
import './shared.js';

@Launcher(${JSON.stringify(info)})
export class Task${index} {
  async onLaunch() {
    for (let request = 0; request < ${requests}; request++) await fetch('/api/${index}/' + request).then((reply) => reply.json());
  }
}
`,
    );
  });
  write(root, 'src/shared.js', library('shared', 10));
  write(
    root,
    'src/main.ts',
    `import { createLauncher } from './_generated/generate_factotum_graph.js';
Reflect.set(globalThis, 'ready', createLauncher().launchAll().then(() => performance.now()));
`,
  );
  const head = '<!doctype html><head><link rel="icon" href="data:,">';
  write(root, 'index.html', `${head}<script type="module" src="/src/main.ts"></script></head>`);
  write(root, 'src/index.html', `${head}<script type="module" src="/main.js"></script></head>`);
  write(root, 'package.json', '{ "type": "module" }');
  write(root, 'factotum.config.json', JSON.stringify({ loading }));
  mkdirSync(join(root, 'node_modules'));
  symlinkSync(repoRoot, join(root, 'node_modules/factotum'), 'junction');
}
