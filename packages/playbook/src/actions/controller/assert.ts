import { Code } from '../../codes.js';
import { asBoolean } from '../../connection/index.js';
import { Censored } from '../../secrets/censored.js';
import { Condition, resolve, Template, type Templated } from '../../template/template.js';
import { dict, toText, unlessBroken } from '../../template/value.js';
import { ActionError } from '../action.js';
import type { ControllerAction } from './controller-action.js';

function conditionsIn(that: Templated): Condition[] {
  if (that instanceof Censored) return conditionsIn(that.value);
  return (Array.isArray(that) ? that : [that]).map((item) => {
    if (item instanceof Template) return new Condition(item.source, item.location);
    return new Condition(typeof item === 'object' ? '' : toText(item));
  });
}

export const assert: ControllerAction = {
  parameters: ['that', 'fail_msg', 'msg', 'success_msg', 'quiet'],
  expressions: ['that'],
  check(task, sources) {
    // Each later one is reached only if those before it hold.
    const problem = conditionsIn(task.written.get('that') ?? [])
      .at(0)
      ?.problem(sources.plugins);
    if (problem) sources.report(Code.BadTemplate, problem, task.locate('that'), 'Correct the condition.');
  },
  run({ written, args, scope }) {
    let that = written.get('that');
    if (that === undefined) throw new ActionError('missing required arguments: that');
    if (that instanceof Template && that.isReference) {
      // A variable may hold the list, but only if an author wrote it there.
      const [{ name, path }] = that.mentions;
      const reference = that;
      if (Array.isArray(unlessBroken(() => resolve(reference, scope))))
        that = scope.written(name, path) ?? that;
    }
    const broken = conditionsIn(that).find((condition) => !condition.holds(scope));
    if (!broken) return dict({ changed: false, msg: args.get('success_msg') ?? 'All assertions passed' });
    const msg = args.get('fail_msg') ?? args.get('msg') ?? 'Assertion failed';
    return dict({ failed: true, evaluated_to: false, assertion: broken.source, msg });
  },
  shown: (result, args) =>
    asBoolean(args.get('quiet') ?? false)
      ? undefined
      : new Map([...result].filter(([key]) => key !== 'failed')),
};
