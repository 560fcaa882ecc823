import type { AlarmStore } from '../drivers/driver.js';
import type { RegisteredSecrets } from '../functions/registered-secrets.js';
import type { Alarm } from '../model/records.js';

export type ShownAlarms = Omit<AlarmStore, 'add'>;

/** An alarm's message ends in its cause. */
export function withCause({ message, cause: old }: Alarm, cause: string): Pick<Alarm, 'cause' | 'message'> {
  return { cause, message: message.slice(0, message.length - old.length) + cause };
}

/** The stored alarms as they may be given out: what one has withheld is put back or left out. */
export function showAlarms(store: AlarmStore, secrets: RegisteredSecrets): ShownAlarms {
  const show = async ({ withheld, ...alarm }: Alarm): Promise<Alarm> => {
    if (!withheld) return alarm;
    await secrets.refresh();
    return secrets.firstHidden(withheld.origins) ? alarm : { ...alarm, ...withCause(alarm, withheld.cause) };
  };
  return {
    async list(filter, page) {
      const { total, items } = await store.list(filter, page);
      return { total, items: await Promise.all(items.map(show)) };
    },
    due: async (now, limit) => Promise.all((await store.due(now, limit)).map(show)),
    update: (id, change) => store.update(id, change).then((alarm) => alarm && show(alarm)),
  };
}
