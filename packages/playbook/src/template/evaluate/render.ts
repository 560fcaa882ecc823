import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { copyOf } from '../lazy.js';
import { stripEnd } from '../python-text.js';
import type { Scope } from '../scope.js';
import { playbookFolder, readText } from '../search-path.js';
import { VALUE_DIALECT, type Dialect } from '../syntax/dialect.js';
import { parseTemplate, type Parsed } from '../syntax/parser.js';
import { TemplateSyntaxError } from '../syntax/tree.js';
import { captured, type Live } from '../value.js';
import { Frame, type Program, type Rendering } from './frame.js';
import { Output } from './output.js';
import { runProgram } from './statements.js';

export interface RenderOptions {
  path?: string;
  /** Where includes are looked for. By default, beside the playbook. */
  folders?: string[];
  /** False for a template that is known to change no list or mapping, and so needs no copies of them. */
  mayChangeValues?: boolean;
  rendersEmbedded?: boolean;
}

const MAX_REMEMBERED_FILES = 500;
const parsedFiles = new Map<string, Parsed>();

/** Remembered by content, as each host renders the same file, and a task may have rewritten it. */
export function parseFile(path: string, source: string, dialect: Dialect): Parsed {
  const key = JSON.stringify(dialect) + source;
  if (parsedFiles.size > MAX_REMEMBERED_FILES) parsedFiles.clear();
  try {
    if (!parsedFiles.has(key)) parsedFiles.set(key, parseTemplate(source, dialect));
    return parsedFiles.get(key)!;
  } catch (error) {
    if (error instanceof TemplateSyntaxError) error.location = { file: path, line: error.line, column: 1 };
    throw error;
  }
}

export function findInclude(name: string, folders: string[]): string | undefined {
  if (name.split('/').includes('..')) return undefined;
  return folders
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path) && statSync(path).isFile());
}

const countFinalNewlines = (text: string): number => text.length - stripEnd(text, '\n').length;

/** Jinja drops a template's last line end, and Ansible gives text back as many as its source has. */
export function withFinalNewlines(result: Live, source: string, newline = '\n'): Live {
  if (typeof result !== 'string') return result;
  return result + newline.repeat(Math.max(0, countFinalNewlines(source) - countFinalNewlines(result)));
}

/** An error is given as a value. */
export function render({ body, dialect }: Parsed, scope: Scope, options: RenderOptions = {}): Live {
  const { path, mayChangeValues = true, rendersEmbedded = false } = options;
  const copies = new Map<string, Live>();
  const included = new Map<string, Program | undefined>();
  const load = (name: string): Program | undefined => {
    const folders = options.folders ?? [playbookFolder(scope)];
    const found = findInclude(name, folders);
    if (found === undefined) return undefined;
    return {
      path: found,
      ...parseFile(found, readText(found, scope), { ...dialect, keepsBackslashes: false }),
    };
  };
  const rendering: Rendering = {
    scope,
    rendersEmbedded,
    variable(name) {
      if (!mayChangeValues) return scope.read(name);
      if (!copies.has(name)) copies.set(name, copyOf(scope.read(name)));
      return copies.get(name)!;
    },
    global: (name) => scope.global(name),
    embedded: (source) => captured(() => render(parseTemplate(source, VALUE_DIALECT), scope)),
    load(name) {
      if (!included.has(name)) included.set(name, load(name));
      return included.get(name);
    },
  };
  const output = new Output();
  const thrown = captured(() => runProgram({ body, path }, new Frame(rendering, rendering.variable), output));
  return thrown ? (output.firstError ?? thrown) : output.result(scope.provenance);
}
