import { FILE_DIALECT, readHeader, type Dialect } from './dialect.js';
import { ExpressionParser } from './expression-parser.js';
import { Lexer } from './lexer.js';
import type { Application, MacroDefinition, Node, Statement, Target } from './tree.js';

export interface Parsed {
  body: Statement[];
  /** With the settings of the template's header. */
  dialect: Dialect;
}

export function parseTemplate(source: string, given: Dialect): Parsed {
  const { text, dialect, line } = readHeader(source, given);
  return { body: new TemplateParser(new Lexer(text, dialect, line).template()).body(), dialect };
}

/** A bare expression, as the template that prints it. */
export function parseExpression(source: string): Parsed {
  const value = new ExpressionParser(new Lexer(source, FILE_DIALECT).expression()).wholeExpression();
  return { body: [{ type: 'print', value, line: 1 }], dialect: FILE_DIALECT };
}

class TemplateParser extends ExpressionParser {
  private isInLoop = false;

  /** The statements up to a tag with one of these names, which is left to be read. With none, all. */
  body(...endings: string[]): Statement[] {
    const body: Statement[] = [];
    for (;;) {
      const { kind, value, line } = this.next();
      if (kind === 'end') return endings.length > 0 ? this.refuse(`"${endings.at(-1)}" is missing`) : body;
      if (kind === 'text') body.push({ type: 'text', text: value as string, line });
      else if (kind === 'tag' && endings.some((ending) => this.sees(ending))) return body;
      else {
        body.push(
          kind === 'tag'
            ? this.nested(() => this.tag(line))
            : { type: 'print', value: this.itemOrTuple(), line },
        );
        this.expectKind('close');
      }
    }
  }

  /** Closes the opening tag, and reads what it encloses. */
  private section(...endings: string[]): Statement[] {
    this.take(':');
    this.expectKind('close');
    return this.body(...endings);
  }

  private lastSection(ending: string): Statement[] {
    const body = this.section(ending);
    this.expect(ending);
    return body;
  }

  private inLoop(isInLoop: boolean, read: () => Statement[]): Statement[] {
    const outer = this.isInLoop;
    this.isInLoop = isInLoop;
    const body = read();
    this.isInLoop = outer;
    return body;
  }

  private tag(line: number): Statement {
    const name = this.name();
    switch (name) {
      case 'if':
        return this.if(line);
      case 'for':
        return this.for(line);
      case 'do':
        return { type: 'do', value: this.itemOrTuple(), line };
      case 'break':
      case 'continue':
        return this.isInLoop ? { type: name, line } : this.refuse(`"${name}" is outside a loop`);
      case 'set': {
        const target = this.sees('.', 1) ? this.namespaceTarget() : this.target();
        if (this.take('=')) return { type: 'set', target, value: this.itemOrTuple(), line };
        return { type: 'capture', target, filters: this.filters(), body: this.lastSection('endset'), line };
      }
      case 'filter': {
        const filters = [this.application(), ...this.filters()];
        return { type: 'capture', filters, body: this.lastSection('endfilter'), line };
      }
      case 'with':
        return { type: 'with', assignments: this.assignments(), body: this.lastSection('endwith'), line };
      case 'macro': {
        const macro = {
          name: this.name(),
          parameters: this.parameters(),
          body: this.inLoop(false, () => this.lastSection('endmacro')),
        };
        return { type: 'macro', macro, line };
      }
      case 'call': {
        const parameters = this.sees('(') ? this.parameters() : [];
        const call = this.expression();
        if (call.type !== 'call') this.refuse('"call" must call a macro');
        return {
          type: 'callBlock',
          call,
          caller: { name: 'caller', parameters, body: this.inLoop(false, () => this.lastSection('endcall')) },
          line,
        };
      }
      case 'include': {
        const [file, ignoreMissing] = [this.expression(), this.take('ignore', 'missing')];
        return { type: 'include', file, ignoreMissing, withContext: this.context() ?? true, line };
      }
      case 'import': {
        const file = this.expression();
        this.expect('as');
        return {
          type: 'import',
          file,
          alias: this.name(),
          names: [],
          withContext: this.context() ?? false,
          line,
        };
      }
      case 'from':
        return this.from(line);
      case 'extends':
        return { type: 'extends', file: this.expression(), line };
      case 'block': {
        const block = {
          name: this.name(),
          scoped: this.take('scoped'),
          body: this.inLoop(false, () => this.lastSection('endblock')),
        };
        this.take(block.name);
        return { type: 'block', ...block, line };
      }
      default:
        return this.refuse(
          `the tag "${name}" ${/^(end|el)/.test(name) ? 'is out of place' : 'is not supported'}`,
        );
    }
  }

  private if(line: number): Statement {
    const branches: [Node, Statement[]][] = [];
    do branches.push([this.itemOrTuple(() => this.or()), this.section('elif', 'else', 'endif')]);
    while (this.take('elif'));
    return { type: 'if', branches, otherwise: this.otherwise('endif'), line };
  }

  private for(line: number): Statement {
    const target = this.target();
    this.expect('in');
    const items = this.itemOrTuple(() => this.or());
    const test = this.take('if') ? this.expression() : undefined;
    const recursive = this.take('recursive');
    const body = this.inLoop(true, () => this.section('else', 'endfor'));
    return { type: 'for', target, items, test, recursive, body, otherwise: this.otherwise('endfor'), line };
  }

  private otherwise(ending: string): Statement[] {
    if (this.take('else')) return this.lastSection(ending);
    this.expect(ending);
    return [];
  }

  private from(line: number): Statement {
    const file = this.expression();
    this.expect('import');
    const names: [string, string][] = [];
    do {
      const name = this.name();
      names.push([name, this.take('as') ? this.name() : name]);
    } while (this.take(',') && !this.sees('context', 1));
    return { type: 'import', file, names, withContext: this.context() ?? false, line };
  }

  private context(): boolean | undefined {
    if (this.take('with', 'context')) return true;
    return this.take('without', 'context') ? false : undefined;
  }

  private target(): Target {
    const targets: Target[] = [];
    do {
      if (!this.take('(')) targets.push(this.name());
      else {
        targets.push(this.nested(() => this.target()));
        this.expect(')');
      }
    } while (this.take(',') && !this.sees(')'));
    return targets.length > 1 || this.sees(',', -1) ? targets : targets[0];
  }

  private namespaceTarget(): Target {
    const namespace = this.name();
    this.expect('.');
    return { namespace, attribute: this.name() };
  }

  private assignments(): [Target, Node][] {
    const assignments: [Target, Node][] = [];
    while (this.token.kind !== 'close') {
      if (assignments.length > 0) this.expect(',');
      const target = this.target();
      this.expect('=');
      assignments.push([target, this.expression()]);
    }
    return assignments;
  }

  private filters(): Application[] {
    const filters: Application[] = [];
    while (this.take('|')) filters.push(this.application());
    return filters;
  }

  private parameters(): MacroDefinition['parameters'] {
    this.expect('(');
    return this.until(')', () => [this.name(), this.take('=') ? this.expression() : undefined]);
  }
}
