import { SourceFile } from '../../src/source/source-file.js';
import { Sources } from '../../src/source/sources.js';
import { compileNode } from '../../src/source/templates.js';
import { parseYaml } from '../../src/source/yaml-tree.js';
import { LayeredScope } from '../../src/template/layered-scope.js';
import { resolve, Template } from '../../src/template/template.js';

/** The variables of a file named `vars.yaml`, with no playbook around them. */
export function scopeOf(yaml = '{}', folder = '.') {
  const sources = new Sources();
  const variables = compileNode(parseYaml(new SourceFile('vars.yaml', yaml), sources), sources);
  return new LayeredScope([variables.set('playbook_dir', folder)], sources);
}

export const render = (source, scope = scopeOf()) => resolve(new Template(source), scope);
