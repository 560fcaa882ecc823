import { labelOf, type Host } from '../inventory/inventory.js';
import { Code } from '../codes.js';
import { checkIncluded } from '../check/check-tasks.js';
import { includedName, readIncluded } from '../playbook/includes.js';
import type { TaskList } from '../playbook/model.js';
import { Censored } from '../secrets/censored.js';
import { Refused } from '../source/sources.js';
import { toText, type Dict } from '../template/value.js';
import type { Batch } from './batch.js';
import type { Step } from './observer.js';
import type { Performance, Turn } from './perform-task.js';
import { failure, outcomeOf, succeeded } from './result.js';

export interface Included {
  list: TaskList;
  hosts: Host[];
}

interface Request {
  turn: Turn;
  args: Dict;
  askers: Set<Performance>;
}

/** Hosts that ask for the same file with the same item go through it together. */
function groupRequests(performances: Performance[]): Request[] {
  const requests: Request[] = [];
  const alike = new Map<string, Request[]>();
  for (const performance of performances) {
    const repeats = new Map<string, number>();
    for (const turn of performance.turns.filter(({ round }) => succeeded(round.outcome))) {
      const args = turn.round.outcome.result.get('include_args') as Dict;
      const key = toText([args, new Map(turn.variables)]);
      const repeat = repeats.get(key) ?? 0;
      repeats.set(key, repeat + 1);
      if (!alike.has(key)) alike.set(key, []);
      const known = alike.get(key)!;
      if (repeat === known.length) requests.push((known[repeat] = { turn, args, askers: new Set() }));
      known[repeat].askers.add(performance);
    }
  }
  return requests;
}

/** Reads and checks what an include has named on each host. If it does not exist, those hosts' outcomes become failures. */
export function bringIn(step: Step, performances: Performance[], batch: Batch): Included[] {
  const { run } = batch;
  const reading = { ...run.project, assets: batch.assets };
  const { sources } = reading;
  return groupRequests(performances.filter(({ outcome }) => succeeded(outcome))).flatMap(
    ({ turn, args, askers }) => {
      const hosts = [...askers].map(({ host }) => host);
      const name = includedName(step.task, args, reading);
      const { noLog, provenance } = turn.round.outcome;
      for (const [key, value] of noLog ? turn.variables : [])
        if (key === turn.variables.get('ansible_loop_var') || key === 'ansible_loop')
          turn.variables.keep(key, value, provenance!, new Censored(value));
      sources.tasksRead = 0;
      const [list, problems] = sources.tentatively(() =>
        readIncluded(step.task, args, turn.variables, reading),
      );
      if (problems.some(({ code }) => code !== Code.UnreadableFile)) throw new Refused(problems);
      if (!list || problems.length > 0) {
        const outcome = { ...outcomeOf(failure(problems[0].message)), noLog, provenance };
        for (const asker of askers) asker.outcome = outcome;
        return [];
      }
      sources.required(() => checkIncluded(list, hosts, reading));
      for (const host of hosts) run.recap.add(labelOf(host), turn.round.outcome);
      const item = turn.label === undefined ? '' : ` => (item=${turn.label})`;
      run.say(step, `included: ${provenance!.hide(name)} for ${hosts.map(labelOf).join(', ')}${item}`);
      return { list, hosts };
    },
  );
}
