import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The built program as a function's text, and where its compiled code is kept. That suits only one kind of Node. */
export function bundleIn(folder: string): { filename: string; source: string; cacheFile: string } {
  const filename = join(folder, 'main.cjs');
  return {
    filename,
    source: `(function (require, exports, __filename, __dirname) {${readFileSync(filename, 'utf8')}\n})`,
    cacheFile: join(folder, `main.${process.platform}-${process.arch}-${process.versions.v8}.cache`),
  };
}
