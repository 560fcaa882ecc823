import { count } from '@factotum/viewer/browser/index';
import type { VNode } from 'preact';
import type { Alarm } from '../../runs/records.js';
import type { Paged } from './client.js';
import { Moment } from './moment.js';
import { Problem } from './problem.js';
import { runLink } from './run-link.js';
import { useAction } from './use-action.js';

/** The newest alarm that nobody has acknowledged, across the top of the page. */
export function AlarmBanner({ alarms }: { alarms: Alarm[] }): VNode {
  const { act, problem } = useAction();
  const acknowledge = (seen: Alarm[]): void =>
    act((client) =>
      Promise.all(
        seen.map(({ id }) => client.request('POST', `alarm/${encodeURIComponent(id)}/acknowledge`)),
      ),
    );
  const newest = alarms.at(0);
  return (
    <section class={newest ? 'banner' : 'banner silent'} aria-label="New alarms">
      <p role="alert">
        {newest && (
          <>
            <b>Alarm</b> <Moment at={newest.at} /> · {newest.message}
          </>
        )}
      </p>
      {newest && <a href={runLink(newest.processId)}>Show the run</a>}
      {newest && <button onClick={() => acknowledge([newest])}>Acknowledge</button>}
      {alarms.length > 1 && (
        <button onClick={() => acknowledge(alarms)}>Acknowledge all {alarms.length}</button>
      )}
      <Problem text={problem} />
    </section>
  );
}

export function AlarmList({ alarms }: { alarms?: Paged<Alarm> }): VNode {
  return (
    <section class="panel alarms" aria-label="Alarms">
      <header>
        <h2>Alarms</h2>
        <span class="quiet">{alarms?.total}</span>
      </header>
      <ul class="scrolls entries">
        {alarms?.items.map(({ id, at, processId, message, acknowledged, delivery }) => (
          <li key={id}>
            <a href={runLink(processId)}>
              <span class={acknowledged ? 'message' : 'message problem'}>{message}</span>
              <span class="message quiet">
                <Moment at={at} /> · {acknowledged ? 'acknowledged' : 'new'}
                {delivery && ` · ${describeDelivery(delivery)}`}
              </span>
            </a>
          </li>
        ))}
        {alarms?.total === 0 && <li class="empty">There are no alarms.</li>}
      </ul>
    </section>
  );
}

function describeDelivery({ status, attempts, error }: NonNullable<Alarm['delivery']>): string {
  if (status === 'delivered') return 'sent to the webhook';
  if (attempts === 0) return 'sending to the webhook';
  return `${status === 'failed' ? 'not sent' : 'not yet sent'} after ${count(attempts, 'attempt')}: ${error}`;
}
