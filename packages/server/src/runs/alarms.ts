import { sendRequest } from '../functions/http-request.js';
import type { RegisteredSecrets } from '../functions/registered-secrets.js';
import type { Alarm, Failure, Run, Schedule } from '../model/records.js';
import type { Settings } from '../settings.js';
import { newId } from './ids.js';
import type { Notifier } from './notifications.js';
import type { ShownAlarms } from './shown-alarms.js';

const ANSWER_MS = 10_000;
const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 300_000;
/** With these pauses, about an hour. */
const MAX_ATTEMPTS = 20;
const AT_ONCE = 50;

function raised(facts: Omit<Alarm, 'id' | 'at' | 'acknowledged'>, { alarmWebhook }: Settings): Alarm {
  const at = Date.now();
  const delivery: Alarm['delivery'] =
    alarmWebhook === undefined ? undefined : { status: 'pending', attempts: 0, dueAt: at };
  return { id: newId(), at, ...facts, acknowledged: false, delivery };
}

export function newAlarm({ id, name }: Run, failure: Failure, settings: Settings, what = 'failed'): Alarm {
  const message = `${name}: step ${failure.step} (${failure.function}) ${what}: ${failure.cause}`;
  return raised({ processId: id, program: name, ...failure, message }, settings);
}

export function newScheduleAlarm({ id, program, cron }: Schedule, cause: string, settings: Settings): Alarm {
  const name = typeof program === 'number' ? `template ${program}` : program;
  const message = `${name}: the schedule "${cron}" could not start a run: ${cause}`;
  return raised(
    { processId: '', scheduleId: id, program: name, step: '', function: '', cause, message },
    settings,
  );
}

/** Sends the alarms that are due. They are read from the store, so a restart loses none. */
export async function deliverAlarms(
  store: ShownAlarms,
  webhook: string,
  notifier: Notifier,
  secrets: RegisteredSecrets,
): Promise<void> {
  const deliver = async ({ delivery: before, ...alarm }: Alarm): Promise<void> => {
    const post = sendRequest({ url: webhook }, await secrets.show(alarm));
    const timer = setTimeout(() => post.abort(), ANSWER_MS).unref();
    const answer = await post.answer;
    const error = 'failure' in answer ? answer.failure : undefined;
    clearTimeout(timer);
    const attempts = before!.attempts + 1;
    let delivery: Alarm['delivery'] = { status: error ? 'failed' : 'delivered', attempts, error };
    if (error && attempts < MAX_ATTEMPTS) {
      const pause = Math.min(FIRST_PAUSE_MS * 2 ** (attempts - 1), LONGEST_PAUSE_MS);
      delivery = { status: 'pending', attempts, error, dueAt: Date.now() + pause };
    }
    const updated = await store.update(alarm.id, { delivery });
    if (updated) notifier.alarm(updated);
  };
  await Promise.all((await store.due(Date.now(), AT_ONCE)).map(deliver));
}
