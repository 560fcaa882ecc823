import type { MetaCommand } from '../actions/controller/meta.js';
import type { Host } from '../inventory/inventory.js';
import type { Task } from '../playbook/model.js';
import { hostsOfPlay } from '../playbook/play-hosts.js';
import type { Batch } from './batch.js';
import type { Lane } from './lane.js';

type Effect = (hosts: Host[], batch: Batch, task: Task, lane: Lane) => void;

function end(hosts: Host[], batch: Batch): void {
  for (const host of hosts) {
    batch.ended.add(host);
    batch.removed.add(host);
  }
}

/** What each `meta` does, given the hosts whose condition held. `flush_handlers` is the walk's own. */
export const META_EFFECTS: Record<Exclude<MetaCommand, 'flush_handlers'>, Effect> = {
  noop: () => {},
  end_host: end,
  end_batch: (_, batch) => end(batch.hosts, batch),
  end_play(_, batch) {
    end(batch.hosts, batch);
    batch.endsPlay = true;
  },
  end_role(hosts, batch, { lineage }) {
    for (const host of lineage.roles.length > 0 ? hosts : []) batch.leftRole.of(lineage.roles[0]).add(host);
  },
  reset_connection: (hosts, { run }) => hosts.forEach((host) => run.disconnect(host)),
  clear_facts: (_, { hosts, run }) =>
    hosts.forEach((host) => run.project.variables.learnedOf(host).clearFacts()),
  refresh_inventory(_, batch) {
    const { inventory } = batch.run.project.variables;
    inventory.refresh();
    batch.all = hostsOfPlay(batch.play, batch.run.playbook);
    const left = new Set(batch.all);
    end(
      batch.hosts.filter((host) => !left.has(host)),
      batch,
    );
  },
  clear_host_errors(_, batch, __, lane) {
    const { run } = batch;
    for (const host of batch.hosts) {
      if (batch.justLost.has(host)) batch.readmitted.add(host);
      else if (run.unreachable.has(host)) {
        batch.refuseReturn(host);
        continue;
      }
      const wasOut =
        [lane.failed, batch.lost, run.failed, run.unreachable].filter((out) => out.delete(host)).length > 0;
      // It is back for the next play.
      if (!wasOut) continue;
      batch.ended.add(host);
      run.disconnect(host);
    }
  },
};
