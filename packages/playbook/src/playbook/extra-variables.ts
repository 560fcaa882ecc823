import { Code } from '../codes.js';
import { readVariablesFile } from '../inventory/variable-folders.js';
import { parseKeyValues } from '../source/key-values.js';
import { expandHome } from '../home.js';
import { SourceFile } from '../source/source-file.js';
import type { Sources } from '../source/sources.js';
import { compileValue, defineVariable, readVariables } from '../source/templates.js';
import { parseYaml } from '../source/yaml-tree.js';
import type { VariableSet } from '../template/scope.js';

/** Reads each `-e`: `name=value …`, whose values are text, a JSON or YAML mapping, or `@file`. */
export function readExtraVariables(flags: readonly string[], sources: Sources): VariableSet {
  const variables: VariableSet = new Map();
  for (const flag of flags) {
    const file = new SourceFile('--extra-vars', flag, true);
    if (flag.startsWith('@')) readVariablesFile(expandHome(flag.slice(1)), sources, variables);
    else if (/^[[{]/.test(flag)) readVariables(parseYaml(file, sources), sources, variables);
    else {
      const parsed = parseKeyValues(flag);
      const location = file.locate(0);
      if (!parsed || parsed.rest.trim() !== '') {
        const fix = `Write name=value, name='two words', {"name": "value"} or @file.`;
        sources.report(Code.BadArguments, 'this -e does not only set variables', location, fix);
      }
      for (const [name, text] of parsed?.options ?? []) {
        defineVariable(variables, name, compileValue(text, location, sources), location, sources);
      }
    }
  }
  return variables;
}
