// Keeps V8's compiled code for the hundreds of CommonJS files that a program requires as it starts, in one file.
import { createRequire, Module } from 'node:module';
import { dirname } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { Script } from 'node:vm';
import { codeFileOf } from './code-file.js';
import { cacheName, ifPossible } from './files.js';

/** The part of `require` that loaders have always replaced. Node 20 has no hooks for it. */
interface CommonJs extends Module {
  _compile: (this: CommonJs, source: string, filename: string, format?: string) => unknown;
}

/** By file. V8 itself notices only a change of a source's length. */
type Kept = Map<string, { digest: string; code: Uint8Array }>;

/** Types in comments are often written as `import(…)`. */
const COMMENT_LINE = /^\s*(\* |\/\/|\/\*\*)(?!.*\*\/.*\S).*/gm;

/** Only code that Node has compiled itself can call `import()`. */
const mayImport = (source: string): boolean => /\bimport\s*\(/.test(source.replace(COMMENT_LINE, ''));

/**
 * Node still finds and reads each file, so an updated library is used at once. Gives a function to call when the
 * program has started: it keeps what has been compiled by then, and leaves later files to Node.
 */
export function reuseRequiredCode(program: string): () => void {
  const file = codeFileOf(program);
  const content = file.read();
  const kept = content ? (deserialize(content) as Kept) : (new Map() as Kept);
  const fresh = new Map<string, { digest: string; script: Script }>();

  function scriptOf(source: string, filename: string): Script | undefined {
    const digest = cacheName(source);
    const known = kept.get(filename);
    const cachedData = known?.digest === digest ? known.code : undefined;
    if (!cachedData && mayImport(source)) return undefined;
    // What does not compile is for Node to report, or to load as an ES module.
    const script = ifPossible(() => new Script(Module.wrap(source), { filename, cachedData }));
    if (script && (!cachedData || script.cachedDataRejected)) fresh.set(filename, { digest, script });
    return script;
  }

  const loader = Module.prototype as CommonJs;
  const { _compile: compileByNode } = loader;
  let isStarting = true;
  loader._compile = function (...given) {
    const [source, filename, format = 'commonjs'] = given;
    const script = isStarting && format === 'commonjs' ? scriptOf(source, filename) : undefined;
    if (!script) return compileByNode.apply(this, given);
    const require = Object.assign((id: string): unknown => this.require(id), createRequire(filename));
    const evaluate = script.runInThisContext() as (...moduleScope: unknown[]) => unknown;
    return evaluate.call(this.exports, this.exports, require, this, filename, dirname(filename));
  };

  return () => {
    isStarting = false;
    if (fresh.size > 0) {
      file.write(() => {
        for (const [filename, { digest, script }] of fresh)
          kept.set(filename, { digest, code: script.createCachedData() });
        return serialize(kept);
      });
    }
    kept.clear();
    fresh.clear();
  };
}
