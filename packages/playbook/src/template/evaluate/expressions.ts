import { followChange, followInsertion, followJoin } from '../../secrets/derivation.js';
import { Callable, invoke, mapping, text, type Arguments } from '../builtin.js';
import { NOTHING } from '../deferred.js';
import { FILTERS } from '../filters/index.js';
import { floatPower } from '../filters/numbers.js';
import { attributeOf, itemOf, sliceOf } from '../members.js';
import { asKey, COMPARISONS, OPERATORS } from '../operators.js';
import type { PluginTable } from '../plugin-table.js';
import { isTemplate } from '../syntax/dialect.js';
import type { Application, ArgumentNodes, CallNode, Node } from '../syntax/tree.js';
import { LOOKUP_FUNCTIONS } from '../syntax/uses.js';
import { TESTS } from '../tests/index.js';
import { captured, defined, fail, isTruthy, numeric, Time, tuple, typeName, type Live } from '../value.js';
import type { Frame } from './frame.js';
import { Loop } from './loop.js';

export function evaluateNode(
  node: Node,
  frame: Frame,
  rendersEmbedded = frame.rendering.rendersEmbedded,
): Live {
  const of = (part: Node): Live => evaluateNode(part, frame);
  const inLiteral = (part: Node): Live => evaluateNode(part, frame, rendersEmbedded);
  const { provenance } = frame.rendering.scope;
  const derived = (subject: Live, result: Live): Live => {
    followChange(subject, result, provenance);
    return result;
  };
  switch (node.type) {
    case 'constant': {
      const { value } = node;
      return rendersEmbedded && typeof value === 'string' && isTemplate(value)
        ? frame.rendering.embedded(value)
        : value;
    }
    case 'name':
      return frame.read(node.name);
    case 'list':
      return node.items.map(inLiteral);
    case 'tuple':
      return tuple(node.items.map(inLiteral));
    case 'dict':
      return new Map(node.entries.map(([key, value]) => [asKey(of(key)), inLiteral(value)]));
    case 'attribute': {
      const owner = of(node.owner);
      const value = attributeOf(owner, node.name);
      return owner instanceof Time ? derived(owner, value) : value;
    }
    case 'item': {
      const owner = of(node.owner);
      return derived(owner, itemOf(owner, of(node.key)));
    }
    case 'slice': {
      const owner = of(node.owner);
      const bounds = node.bounds.map((bound) => (bound ? of(bound) : null));
      return derived(owner, sliceOf(owner, bounds));
    }
    case 'call':
      return evaluateCall(node, frame);
    case 'filter':
      return filtered(of(node.subject), node, frame);
    case 'test':
      return applied(TESTS, of(node.subject), node, frame);
    case 'not':
      return !isTruthy(of(node.operand));
    case 'negative':
    case 'positive': {
      const operand = of(node.operand);
      const number = numeric(operand) ?? fail(`a ${typeName(operand)} cannot take a sign`);
      return derived(operand, node.type === 'negative' ? -number : number);
    }
    case 'and':
    case 'or': {
      const left = of(node.left);
      return isTruthy(left) === (node.type === 'or') ? left : of(node.right);
    }
    case 'binary': {
      const operands = [defined(of(node.left)), defined(of(node.right))];
      let result = OPERATORS[node.operator](operands[0], operands[1]);
      if (node.operator === '**' && typeof result === 'number')
        result = floatPower(operands[0], operands[1], frame.rendering.scope);
      followJoin(operands, result, provenance);
      if (typeof result !== 'string') operands.forEach((operand) => derived(operand, result));
      else if (node.operator === '%') followInsertion([operands[1]], result, provenance);
      return result;
    }
    case 'compare': {
      let left = of(node.first);
      return node.rest.every(([operator, operand]) => COMPARISONS[operator](left, (left = of(operand))));
    }
    case 'choice':
      if (isTruthy(of(node.test))) return of(node.yes);
      return node.no ? of(node.no) : NOTHING;
  }
}

function applied(table: PluginTable, subject: Live, { name, args }: Application, frame: Frame): Live {
  const [target, given] = [
    table.get(name, frame.rendering.scope.context.plugins),
    evaluateArguments(args, frame, [subject]),
  ];
  return captured(() => invoke(name, target, given, frame.rendering.scope));
}

export function filtered(subject: Live, application: Application, frame: Frame): Live {
  return applied(FILTERS, subject, application, frame);
}

/** `caller` is the body of a `call` block. */
export function evaluateCall({ callee, args }: CallNode, frame: Frame, caller?: Callable): Live {
  const target = evaluateNode(callee, frame);
  const isLookup = callee.type === 'name' && LOOKUP_FUNCTIONS.includes(callee.name);
  const given = evaluateArguments(args, frame, [], isLookup || undefined);
  if (caller) given.named.set('caller', caller);
  return captured(() => {
    if (target instanceof Loop) return target.recurse(given.positional[0] ?? null);
    if (!(target instanceof Callable)) fail(`'${typeName(target)}' object is not callable`);
    return target.call(given, frame.rendering.scope);
  });
}

function evaluateArguments(
  nodes: ArgumentNodes,
  frame: Frame,
  leading: Live[],
  rendersEmbedded?: boolean,
): Arguments {
  const positional = leading.concat(
    nodes.positional.map((node) => evaluateNode(node, frame, rendersEmbedded)),
    nodes.spread ? [...frame.itemsOf(evaluateNode(nodes.spread, frame))] : [],
  );
  const named = new Map(nodes.named.map(([name, node]) => [name, evaluateNode(node, frame)]));
  if (nodes.spreadNamed)
    for (const [name, value] of mapping(evaluateNode(nodes.spreadNamed, frame))) named.set(text(name), value);
  return { positional, named };
}
