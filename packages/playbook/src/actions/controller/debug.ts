import { Code } from '../../codes.js';
import { INTEGER, parseAs } from '../../playbook/keywords.js';
import { Expression, resolve } from '../../template/template.js';
import { dict, toText, Undefined, type Value } from '../../template/value.js';
import { ActionError } from '../action.js';
import type { ControllerAction, ControllerCall } from './controller-action.js';

/** A variable and the keys into it. Text that a template made may come from a host, so it may be no more than this. */
const VARIABLE_PATH = /^[A-Za-z_]\w*(\.\w+|\[(-?\d+|\w+|'[^'\\]*'|"[^"\\]*")\])*$/;
const BOTH = '"msg" cannot go with "var"';
const BOOKKEEPING =
  /^(changed|failed|skipped|attempts|retries|failed_when_result|ansible_(loop_var|index_var))$/;

function valueOf(source: string, { written, scope }: ControllerCall): Value {
  if (written.get('var') !== source && !VARIABLE_PATH.test(source.trim()))
    throw new ActionError('a template in "var" must give the name of a variable. To show a value, use "msg"');
  try {
    return resolve(new Expression(source), scope);
  } catch (error) {
    if (!(error instanceof Undefined)) throw error;
    return `<< error 1 - ${error.message} >>`;
  }
}

export const debug: ControllerAction = {
  parameters: ['msg', 'var', 'verbosity'],
  check(task, sources) {
    const source = task.written.get('var');
    if (source !== undefined && task.written.has('msg'))
      sources.report(Code.BadArguments, BOTH, task.locate('var'), 'Keep one of the two.');
    const problem = typeof source === 'string' && new Expression(source).problem(sources.plugins);
    if (problem) sources.report(Code.BadTemplate, problem, task.locate('var'), 'Correct the expression.');
  },
  run(call) {
    const { args } = call;
    if (args.has('msg') && args.has('var')) throw new ActionError(BOTH);
    if (parseAs(INTEGER, 'verbosity', args.get('verbosity') ?? 0n) > call.verbosity)
      return dict({ skipped: true, skipped_reason: 'Verbosity threshold not met.' });
    const source = toText(args.get('var') ?? '');
    if (source) return new Map([[source, valueOf(source, call)]]);
    return dict({ msg: args.has('msg') ? args.get('msg')! : 'Hello world!' });
  },
  shown(result, args) {
    const key = toText(args.get('var') ?? '') || 'msg';
    return new Map(
      [...result].filter(([name]) => name === key || (key !== 'msg' && !BOOKKEEPING.test(toText(name)))),
    );
  },
};
