import { parse, tokenize } from '@huggingface/jinja';
import { decodeEscapes } from './python-literal.js';
import { TemplateError } from './value.js';

export interface Token {
  type: string;
  value: string;
  /** How many parentheses are open here. The tree does not tell `(a < b) < c` from `a < b < c`. */
  depth: number;
}
export interface Binary {
  type: 'BinaryExpression';
  operator: Token;
  left: Syntax;
  right: Syntax;
}
export interface Call {
  type: 'CallExpression';
  callee: Syntax;
  args: Syntax[];
}
export interface Identifier {
  type: 'Identifier';
  value: string;
}
export interface Member {
  type: 'MemberExpression';
  object: Syntax;
  property: Syntax;
  computed: boolean;
}

/** The nodes that are supported, of the parser's tree, whose types it does not export. */
export type Syntax =
  | Binary
  | Call
  | Identifier
  | Member
  | { type: 'Comment' }
  | { type: 'If'; test: Syntax; body: Syntax[]; alternate: Syntax[] }
  | { type: 'StringLiteral'; value: string }
  | { type: 'IntegerLiteral' | 'FloatLiteral'; value: number }
  | { type: 'ArrayLiteral' | 'TupleLiteral'; value: Syntax[] }
  | { type: 'ObjectLiteral'; value: Map<Syntax, Syntax> }
  | { type: 'SliceExpression'; start?: Syntax; stop?: Syntax; step?: Syntax }
  | { type: 'KeywordArgumentExpression'; key: Identifier; value: Syntax }
  | { type: 'FilterExpression'; operand: Syntax; filter: Identifier | Call }
  | { type: 'TestExpression'; operand: Syntax; negate: boolean; test: Identifier }
  | { type: 'UnaryExpression'; operator: Token; argument: Syntax }
  | { type: 'SelectExpression'; lhs: Syntax; test: Syntax }
  | { type: 'Ternary'; condition: Syntax; trueExpr: Syntax; falseExpr: Syntax };

const STRING = /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"/gs;
const TAG = new RegExp(`\\{([{%])(?:${STRING.source}|[^'"])*?[}%]\\}`, 'gs');

/** Ansible keeps backslashes as they are inside `{{ }}`, and reads them as Python's escapes elsewhere. */
function respellStrings(source: string): string {
  if (!source.includes('\\')) return source;
  return source.replace(TAG, (tag, kind: string) =>
    tag.replace(STRING, (quoted) => {
      const body = quoted.slice(1, -1);
      return `'${(kind === '{' ? body : decodeEscapes(body)).replace(/['\\]/g, '\\$&')}'`;
    }),
  );
}

export function parseTemplate(source: string): Syntax[] {
  let tokens: Token[] = [];
  try {
    tokens = tokenize(respellStrings(source.replace(/\r\n?/g, '\n'))) as Token[];
    let depth = 0;
    tokens.forEach((token, index) => {
      token.depth = depth += Number(token.type === 'OpenParen') - Number(token.type === 'CloseParen');
      // The library's own `trim_blocks` would also eat the line end after a shell's `${name:-}`.
      if (token.type === 'Text' && ['CloseStatement', 'Comment'].includes(tokens[index - 1]?.type)) {
        token.value = token.value.replace(/^\n/, '');
      }
    });
    return parse(tokens as Parameters<typeof parse>[0]).body as Syntax[];
  } catch (error) {
    const test = tokens.findIndex(
      ({ value }, at) =>
        value === 'is' && tokens.slice(at + 2, at + 4).some((next) => next.type === 'OpenParen'),
    );
    if (test >= 0) throw new TemplateError('tests with arguments are not supported');
    const reason =
      error instanceof SyntaxError ? error.message : 'it is incomplete, or has something left over';
    throw new TemplateError(`it cannot be parsed: ${reason}`);
  }
}
