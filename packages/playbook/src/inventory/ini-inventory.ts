import type { SourceLocation } from '@factotum/graph';
import { Code } from '../codes.js';
import type { SourceFile } from '../source/source-file.js';
import type { Sources } from '../source/sources.js';
import { compileValue, defineVariable } from '../source/templates.js';
import { splitWords } from '../words.js';
import { literalOrText } from '../template/python-literal.js';
import type { VariableSet } from '../template/scope.js';
import { addHostEntry } from './host-entry.js';
import type { Inventory } from './inventory.js';

/** No message here quotes the file: any word of a broken line may be part of a password. */
export function readIniInventory(file: SourceFile, inventory: Inventory, sources: Sources): void {
  const declared = new Set(inventory.groups.keys());
  const mentioned = new Map<string, SourceLocation>();
  let group = inventory.ungrouped;
  let section = 'hosts';

  for (const match of file.text.matchAll(/^([^\S\n]*)([^\s#;].*)/gm)) {
    const line = match[2].trimEnd();
    const start = match.index + match[1].length;
    const location = file.locate(start, start + line.length);
    const refuse = (message: string, fix: string): void =>
      sources.report(Code.BadInventory, message, location, fix);
    const assign = (variables: VariableSet, assignment: string, trim: boolean): void => {
      const [, name, text] = (trim ? /^([^=]+?)\s*=\s*(.*)$/ : /^([^=]+)=(.*)$/).exec(assignment) ?? [];
      if (name === undefined) return refuse('expected name=value', 'Quote a value that has spaces in it.');
      const value = compileValue(literalOrText(text), location, sources);
      defineVariable(variables, name, value, location, sources, file.encrypted);
    };

    const heading = /^\[([^:\]\s]+)(?::(hosts|vars|children))?\]\s*(?:#.*)?$/.exec(line);
    if (heading) {
      group = inventory.group(heading[1]);
      section = heading[2] ?? 'hosts';
      if (section === 'vars') mentioned.set(group.name, location);
      else declared.add(group.name);
    } else if (line.startsWith('[') && line.endsWith(']')) {
      refuse(
        'this section heading is not valid',
        'Write [group], [group:vars] or [group:children], with no spaces.',
      );
    } else if (section === 'vars') assign(group.variables, line, true);
    else if (section === 'children') {
      const name = /^([^:\]\s]+)\s*(?:#.*)?$/.exec(line)?.[1];
      if (name === undefined) refuse('expected the name of a group', 'List one group on each line.');
      else {
        mentioned.set(name, location);
        inventory.addChild(group, inventory.group(name), location);
      }
    } else {
      const [entry, ...assignments] = splitWords(line, { comments: true }) ?? [];
      const variables: VariableSet = new Map();
      for (const assignment of assignments) assign(variables, assignment, false);
      if (entry === undefined) refuse('a quote is left open', 'Close it, or put a backslash before it.');
      else addHostEntry(entry, group, variables, location, inventory, sources);
    }
  }

  for (const [name, location] of mentioned) {
    if (declared.has(name)) continue;
    sources.report(
      Code.BadInventory,
      'this group is not defined',
      location,
      'Add a section for it, or correct its name.',
    );
  }
}
