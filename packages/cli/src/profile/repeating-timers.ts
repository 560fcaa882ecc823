import { loadTypeScript } from '@factotum/compiler';
import type { CallSite, Journal } from '@factotum/viewer';
import type TS from 'typescript';

/** What surrounds a call, as far as the nearest function that has a name. */
interface Caller {
  inLoop: boolean;
  name?: string;
  /** The functions and own methods that this one may call or pass on. */
  uses: Set<string>;
}

/** Gives a function that tells whether a timer was set in a loop, or by code that leads back to itself, as a poll's is. */
export async function repeatingTimersOf({ slices, closing }: Journal): Promise<(site: number) => boolean> {
  // With no code to read, any timer may have been.
  if (!closing || slices.every(({ site }) => site === undefined)) return () => true;
  const ts = await loadTypeScript();
  const { stacks, texts } = closing.timers;
  const parsed = new Map<string, TS.SourceFile>();
  const callerAt = ({ file, offset }: CallSite): Caller => {
    if (texts[file] === undefined) return { inLoop: true, uses: new Set() };
    if (!parsed.has(file))
      parsed.set(file, ts.createSourceFile('script.js', texts[file], ts.ScriptTarget.Latest));
    return callerIn(ts, parsed.get(file)!, offset);
  };
  const verdicts: boolean[] = [];
  return (site) => (verdicts[site] ??= leadsBack(stacks[site].map(callerAt)));
}

/** `callers` has the innermost first. */
function leadsBack(callers: Caller[]): boolean {
  return callers.some(
    ({ inLoop, uses }, depth) => inLoop || callers.slice(depth).some(({ name }) => name && uses.has(name)),
  );
}

function callerIn(ts: typeof TS, script: TS.SourceFile, offset: number): Caller {
  const childAt = (node: TS.Node): TS.Node | undefined =>
    node.forEachChild((child) => (child.pos <= offset && offset < child.end ? child : undefined));
  let inLoop = false;
  let owner: { name: string; body: TS.Node } | undefined;
  for (let parent: TS.Node = script, node = childAt(parent); node; parent = node, node = childAt(node)) {
    inLoop ||= ts.isIterationStatement(node, false);
    if (!ts.isFunctionLike(node) || !('body' in node) || !node.body) continue;
    // An arrow function goes by the name of its variable or property.
    const name = node.name ?? (parent as TS.NamedDeclaration).name;
    if (name && ts.isMemberName(name)) [owner, inLoop] = [{ name: name.text, body: node.body }, false];
  }

  const uses = new Set<string>();
  const collect = (node: TS.Node): void => {
    if (ts.isMemberName(node)) uses.add(node.text);
    else if (!ts.isPropertyAccessExpression(node)) node.forEachChild(collect);
    else collect(node.expression.kind === ts.SyntaxKind.ThisKeyword ? node.name : node.expression);
  };
  if (owner) collect(owner.body);
  return { inLoop, name: owner?.name, uses };
}
