import type { SourceLocation } from '@factotum/graph';
import { Provenance } from '../secrets/provenance.js';
import { Deferred, evaluate, resolve, type Templated } from './deferred.js';
import { render, withFinalNewlines } from './evaluate/render.js';
import { GLOBALS } from './globals.js';
import { refusals } from './refusals.js';
import type { OtherPlugins, Scope } from './scope.js';
import { isTemplate, VALUE_DIALECT } from './syntax/dialect.js';
import { parseExpression, parseTemplate, type Parsed } from './syntax/parser.js';
import { pathOf, usesOf, type Use } from './syntax/uses.js';
import {
  captured,
  defined,
  fail,
  isTruthy,
  TemplateError,
  Time,
  toText,
  typeName,
  Undefined,
  unlessBroken,
  type Live,
  type Value,
} from './value.js';

export { Computed, Deferred, resolve, resolveOptional, type Templated } from './deferred.js';
export { isTemplate };

/** The methods that change a list or a mapping, the tags that bring in other text, and the filters that tell one list from its equal. */
const MAY_CHANGE_VALUES =
  /[.'"]\s*(append|extend|insert|remove|reverse|sort|clear|pop|update|setdefault)\b|\b(include|import|extends|to_(nice_)?yaml)\b/;

/** Text with Jinja in it. It is parsed when first needed, so that a bad one fails only those who use it. */
export class Template extends Deferred {
  private analysis?: { parsed: Parsed | TemplateError; mentions: Use[]; mayChangeValues: boolean };
  protected readonly rendersEmbedded: boolean = false;

  constructor(
    readonly source: string,
    readonly location?: SourceLocation,
  ) {
    super();
  }

  protected parse(): Parsed {
    return parseTemplate(this.source, VALUE_DIALECT);
  }

  private get analysed(): NonNullable<typeof this.analysis> {
    if (this.analysis) return this.analysis;
    let mentions: Use[] = [];
    const parsed = captured(() => {
      const tree = this.parse();
      mentions = usesOf(tree.body);
      return tree;
    });
    const mayChangeValues = MAY_CHANGE_VALUES.test(this.source);
    return (this.analysis = { parsed, mentions, mayChangeValues });
  }

  /** Each variable, filter, test, lookup and file that its text names. */
  get mentions(): Use[] {
    return this.analysed.mentions;
  }

  /** The variables that it may read. */
  get names(): Set<string> {
    return new Set([...this.named('variable')].filter((name) => !GLOBALS.has(name)));
  }

  get uses(): Record<'filters' | 'tests' | 'lookups' | 'files', Set<string>> {
    return {
      filters: this.named('filter'),
      tests: this.named('test'),
      lookups: this.named('lookup'),
      files: this.named('file'),
    };
  }

  /** Why evaluating it is sure to fail, whatever the variables hold. */
  problem(plugins?: OtherPlugins): string | undefined {
    const { parsed, mentions } = this.analysed;
    return parsed instanceof TemplateError ? parsed.message : refusals(mentions, plugins).at(0)?.message;
  }

  /** Whether it is just a variable or a part of one, such as `{{ app.port }}`. */
  get isReference(): boolean {
    const { parsed } = this.analysed;
    const [only, ...others] = parsed instanceof TemplateError ? [] : parsed.body;
    return only?.type === 'print' && others.length === 0 && pathOf(only.value) !== undefined;
  }

  private named(kind: Use['kind']): Set<string> {
    return new Set(this.mentions.filter((use) => use.kind === kind).map(({ name }) => name));
  }

  evaluate(scope: Scope): Live {
    const { parsed, mayChangeValues } = this.analysed;
    const options = { mayChangeValues, rendersEmbedded: this.rendersEmbedded };
    const result = parsed instanceof TemplateError ? parsed : captured(() => render(parsed, scope, options));
    if (result instanceof TemplateError) result.location ??= this.location;
    return withFinalNewlines(result, this.source);
  }
}

/** Jinja without its braces, as `debug` takes it in `var`. */
export class Expression extends Template {
  constructor(source: string, location?: SourceLocation) {
    super(source.trim(), location);
  }

  protected override parse(): Parsed {
    return parseExpression(this.source);
  }
}

const IN_BRACES = /^\{[{%#][^]*[}%#]\}$/;

/** An expression as `when` takes it, whose result must be a boolean. */
export class Condition extends Expression {
  private readonly isInBraces = IN_BRACES.test(this.source);
  protected override readonly rendersEmbedded = !this.isInBraces;

  protected override parse(): Parsed {
    if (this.source === '') fail('a condition cannot be empty');
    return this.isInBraces ? parseTemplate(this.source, VALUE_DIALECT) : super.parse();
  }

  holds(scope: Scope): boolean {
    // Only yes or no comes out of it, unless it fails.
    const apart = scope.tracedBy(new Provenance(scope.context.secrets));
    const result = captured(() => this.decide(apart));
    if (typeof result === 'boolean') return result;
    scope.provenance.inherit(apart.provenance);
    const Kind = result instanceof Undefined ? Undefined : TemplateError;
    const error = new Kind(`The conditional check '${this.source}' failed. The error was: ${result.message}`);
    throw Object.assign(error, { location: result.location ?? this.location });
  }

  private decide(scope: Scope): boolean {
    const result = defined(this.evaluate(scope));
    if (typeof result === 'boolean') return result;
    // Ansible evaluates such text in turn. Here it might have come from a host.
    if (typeof result === 'string' && this.isInBraces)
      fail(
        'the braces gave text, which is never evaluated again. Write the condition itself, without braces',
      );
    return fail(
      `Conditional result (${toText(isTruthy(result))}) was derived from value of type '${typeName(result)}'. ` +
        'Conditionals must have a boolean result. Compare it, or add "| bool".',
    );
  }
}

/** A password, or a value from a Vault file. Once it has been read, it is hidden wherever it turns up. */
export class Secret extends Deferred {
  constructor(
    readonly value: Templated,
    private readonly isSetting = false,
  ) {
    super();
  }

  /** A password that happens to hold braces is taken for a template, whose errors would spell out its parts. */
  discreet(message: string): string {
    const isMeantAsTemplate = !(this.value instanceof Template) || /^\{\{ .* \}\}$/s.test(this.value.source);
    return isMeantAsTemplate
      ? message
      : 'a secret is not valid Jinja. To keep its braces as they are, tag it !unsafe';
  }

  evaluate(scope: Scope): Live {
    const value = evaluate(this.value, scope);
    if (value instanceof TemplateError) value.message = this.discreet(value.message);
    else if (['string', 'bigint', 'number'].includes(typeof value) || value instanceof Time)
      scope.provenance[this.isSetting ? 'addSetting' : 'addSecret'](toText(value));
    return value;
  }
}

/** A value that a task has made, for a variable that is kept among the written ones. */
export class Inherited extends Deferred {
  constructor(
    readonly value: Value,
    private readonly provenance: Provenance,
  ) {
    super();
  }

  evaluate(scope: Scope): Live {
    scope.provenance.inherit(this.provenance);
    return this.value;
  }
}

const asWritten = (title: Templated): string => (title instanceof Template ? title.source.trim() : '');

/** A name with its secrets, as `notify` and templates know it. One that cannot be rendered stays as it is written. */
export function renderTitle(title: Templated, scope: Scope): string {
  return unlessBroken(() => toText(resolve(title, scope) ?? '').trim()) ?? asWritten(title);
}

/** A name to show. One whose secrets cannot be found in it is shown as it is written. */
export function resolveTitle(title: Templated, scope: Scope): string {
  if (typeof title === 'string') return title.trim();
  const provenance = new Provenance(scope.context.secrets);
  const rendered = renderTitle(title, scope.tracedBy(provenance));
  return provenance.isUntraceable ? asWritten(title) : provenance.hide(rendered);
}
