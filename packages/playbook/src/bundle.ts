import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The built program as a function's text, and where its compiled code is kept. That suits only one kind of Node. */
export function bundleIn(folder: string): { filename: string; source: string; cacheFile: string } {
  const filename = join(folder, 'main.cjs');
  const bytes = readFileSync(filename);
  // V8 itself compares only the length, and would run the old code of a bundle that has been patched.
  const hash = createHash('sha256').update(bytes).digest('hex').slice(0, 12);
  return {
    filename,
    source: `(function (require, exports, __filename, __dirname) {${bytes.toString()}\n})`,
    cacheFile: join(folder, `main.${hash}.${process.platform}-${process.arch}-${process.versions.v8}.cache`),
  };
}
