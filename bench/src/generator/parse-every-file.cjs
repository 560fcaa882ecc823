// The baseline: what a generator does at the least if it parses every source.
const { readFileSync } = require('node:fs');
const fastGlob = require('fast-glob');
const ts = require('typescript');

for (const path of fastGlob.sync(process.argv[2] ?? 'src/**/*.ts')) {
  ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest);
}
