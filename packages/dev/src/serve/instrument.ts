// Adds to each of the app's modules what lets its process tell whether a hot restart has left anything behind.
import MagicString from 'magic-string';
import type { Plugin } from 'vite';
import { OWNER_LOCAL, VARIABLES_LOCAL } from '../protocol.js';

/** As much of ESTree as is read here. */
interface Node {
  type: string;
  start: number;
  end: number;
  name?: string;
  body?: Node | Node[];
  id?: Node | null;
  init?: Node | null;
  declaration?: Node | null;
  declarations?: Node[];
}

/**
 * Since a closure names the constant, every closure of the same call keeps its value alive.
 * The `typeof` is for a function that is sent elsewhere as text, as to a browser.
 */
const MARK = `const __factotum_mark__ = typeof ${OWNER_LOCAL} === 'function' && ${OWNER_LOCAL}(); () => __factotum_mark__;`;
const FUNCTION = /^(?:Arrow)?Function(?:Declaration|Expression)$/;
const FUNCTION_OR_CLASS = /^(?:ArrowFunction|Function|Class)(?:Declaration|Expression)$/;
/** Where a pattern has the names that it binds. */
const BINDING_PARTS = ['properties', 'elements', 'value', 'argument', 'left'];

export const instrument = (isGenerated: (file: string) => boolean): Plugin => ({
  name: 'factotum:instrument',
  enforce: 'post',
  transform(code, id) {
    if (id.includes('\0') || isGenerated(id)) return null;
    let program: Node;
    try {
      program = this.parse(code) as unknown as Node;
    } catch {
      // Vite's next step says what is wrong, and where.
      return null;
    }
    const text = new MagicString(code);
    const hasMoved = markClosures(program, text);
    text.append(variablesOf(program));
    return { code: text.toString(), map: hasMoved ? text.generateMap({ hires: 'boundary' }) : null };
  },
});

const nodesIn = (values: unknown[]): Node[] =>
  values.flat().filter((value): value is Node => typeof (value as Node | null)?.type === 'string');

/** Has each closure keep alive the mark of the task or module for which it was made. Gives whether any code has moved. */
function markClosures(program: Node, text: MagicString): boolean {
  const makers = new Set<Node>();
  const queue: [node: Node, within?: Node][] = [[program]];
  for (const [node, within] of queue) {
    if (within && FUNCTION_OR_CLASS.test(node.type)) makers.add(within);
    const maker = FUNCTION.test(node.type) ? node : undefined;
    for (const child of nodesIn(Object.values(node)))
      queue.push([child, child === maker?.body ? maker : within]);
  }
  let hasMoved = false;
  for (const maker of makers) {
    const { type, start } = maker.body as Node;
    const isBlock = type === 'BlockStatement';
    if (isBlock) text.appendLeft(start + 1, MARK);
    else {
      // Not at the body's start, which may be within parentheses.
      const afterArrow = text.original.lastIndexOf('=>', start) + 2;
      text.appendLeft(afterArrow, `{${MARK} return (`).prependLeft(maker.end, ')}');
    }
    hasMoved ||= !isBlock || text.original[start + 1] !== '\n';
  }
  return hasMoved;
}

/** The statement that offers a module's variables, and the functions and classes that close over no others. */
function variablesOf(program: Node): string {
  const declared = (program.body as Node[])
    .map((statement) => statement.declaration ?? statement)
    .filter(({ type }) => type.endsWith('Declaration'))
    .flatMap((declaration) => declaration.declarations ?? declaration);
  const namesOf = (nodes: Node[]): string => nodes.flatMap(({ id }) => (id ? boundBy(id) : [])).join();
  const functions = declared.filter((node) => FUNCTION_OR_CLASS.test((node.init ?? node).type));
  const names = namesOf(declared);
  return names && `\n;${VARIABLES_LOCAL}(() => ({${names}}), [${namesOf(functions)}]);`;
}

const boundBy = (pattern: Node): string[] =>
  pattern.name
    ? [pattern.name]
    : nodesIn(BINDING_PARTS.map((part): unknown => Reflect.get(pattern, part))).flatMap(boundBy);
