import { TemplateError, type Scalar } from '../value.js';

export class TemplateSyntaxError extends TemplateError {
  constructor(
    reason: string,
    readonly line: number,
  ) {
    super(`it cannot be parsed: ${reason}`);
  }
}

export interface ArgumentNodes {
  positional: Node[];
  named: [string, Node][];
  /** `*list` and `**mapping`. */
  spread?: Node;
  spreadNamed?: Node;
}

/** A filter or a test, without its subject. */
export interface Application {
  name: string;
  args: ArgumentNodes;
  line: number;
}

export interface CallNode {
  type: 'call';
  callee: Node;
  args: ArgumentNodes;
}

export type Node =
  | { type: 'constant'; value: Scalar }
  | { type: 'name'; name: string }
  | { type: 'list' | 'tuple'; items: Node[] }
  | { type: 'dict'; entries: [Node, Node][] }
  | { type: 'attribute'; owner: Node; name: string }
  | { type: 'item'; owner: Node; key: Node }
  | { type: 'slice'; owner: Node; bounds: (Node | undefined)[] }
  | CallNode
  | ({ type: 'filter' | 'test'; subject: Node } & Application)
  | { type: 'not' | 'negative' | 'positive'; operand: Node }
  | { type: 'and' | 'or'; left: Node; right: Node }
  | { type: 'binary'; operator: string; left: Node; right: Node }
  | { type: 'compare'; first: Node; rest: [operator: string, operand: Node][] }
  | { type: 'choice'; test: Node; yes: Node; no?: Node };

/** What is assigned to: a name, several of them, or an attribute of a namespace. */
export type Target = string | Target[] | { namespace: string; attribute: string };

export interface MacroDefinition {
  name: string;
  parameters: [name: string, fallback?: Node][];
  body: Statement[];
}

export type Statement = { line: number } & (
  | { type: 'text'; text: string }
  | { type: 'print'; value: Node }
  | { type: 'do'; value: Node }
  | { type: 'break' | 'continue' }
  | { type: 'if'; branches: [test: Node, body: Statement[]][]; otherwise: Statement[] }
  | {
      type: 'for';
      target: Target;
      items: Node;
      test?: Node;
      recursive: boolean;
      body: Statement[];
      otherwise: Statement[];
    }
  | { type: 'set'; target: Target; value: Node }
  /** A `set` block, or with no target a `filter` block. */
  | { type: 'capture'; target?: Target; filters: Application[]; body: Statement[] }
  | { type: 'with'; assignments: [Target, Node][]; body: Statement[] }
  | { type: 'macro'; macro: MacroDefinition }
  | { type: 'callBlock'; call: CallNode; caller: MacroDefinition }
  | { type: 'include'; file: Node; ignoreMissing: boolean; withContext: boolean }
  | {
      type: 'import';
      file: Node;
      alias?: string;
      names: [name: string, alias: string][];
      withContext: boolean;
    }
  | { type: 'extends'; file: Node }
  | { type: 'block'; name: string; scoped: boolean; body: Statement[] }
);

export type StatementOf<Type extends Statement['type']> = Extract<Statement, { type: Type }>;
