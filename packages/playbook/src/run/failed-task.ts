import type { Task } from '../playbook/model.js';
import { fail, type Scalar, type Value } from '../template/value.js';

/** The variable `ansible_failed_task`. Ansible's has every keyword, so a `default` must not stand in for those. */
export class FailedTask extends Map<Scalar, Value> {
  constructor({ title, name, invocation }: Task) {
    super([
      ['name', title === undefined ? '' : name],
      ['action', typeof invocation.name === 'string' ? invocation.name : ''],
    ]);
  }

  override get(key: Scalar): Value {
    return (
      super.get(key) ??
      fail(`of ansible_failed_task, "${key}" is not supported: only "name" and "action" are`)
    );
  }
}
