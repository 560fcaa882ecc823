import { ThemeButton } from '@factotum/viewer/browser/index';
import type { VNode } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import type { Alarm } from '../../runs/records.js';
import { AlarmBanner, AlarmList } from './alarms.js';
import { ClientContext, type Paged, type Ping } from './client.js';
import { Load } from './load.js';
import { NewRun } from './new-run.js';
import { useShownRun } from './run-link.js';
import { RunList } from './run-list.js';
import { RunView } from './run-view.js';
import { SoundButton } from './sound.js';
import { useLatest, useLive } from './use-live.js';

const ALARMS_READ = 200;

export function Monitor({ server, onSignOut }: { server: Ping; onSignOut: () => void }): VNode {
  const client = useContext(ClientContext);
  const connection = useLatest('connected', 'disconnected')?.type;
  const alarms = useLive<Paged<Alarm>>(`alarms?pageSize=${ALARMS_READ}`, ({ type }) => type === 'alarm').data;
  const unseen = alarms?.items.filter((alarm) => !alarm.acknowledged) ?? [];
  const shown = useShownRun();
  const [submitting, setSubmitting] = useState(false);
  useEffect(() => client.connect(), [client]);
  useEffect(() => {
    document.title = `${unseen.length > 0 ? `(${unseen.length}) ` : ''}Factotum · ${server.name}`;
  }, [unseen.length, server.name]);

  return (
    <div class={connection === 'disconnected' ? 'monitor stale' : 'monitor'}>
      <header class="top">
        <h1>Factotum</h1>
        <span class="quiet">{server.name}</span>
        <span
          role="status"
          class="tag"
          data-state={
            { connected: 'succeeded', disconnected: 'failed', none: 'waiting' }[connection ?? 'none']
          }
        >
          {
            { connected: 'live', disconnected: 'not live: reconnecting', none: 'connecting' }[
              connection ?? 'none'
            ]
          }
        </span>
        <div class="tools">
          <button class="primary" onClick={() => setSubmitting(true)}>
            New run
          </button>
          <SoundButton alarm={unseen.at(0)?.id} />
          <ThemeButton />
          {server.operator && (
            <>
              <span class="quiet">
                {server.operator.name}, level {server.operator.level}
              </span>
              <button onClick={onSignOut}>Sign out</button>
            </>
          )}
        </div>
      </header>
      <AlarmBanner alarms={unseen} />
      <main>
        <RunList shown={shown} />
        {shown === undefined ? (
          <section class="panel run" aria-label="Run">
            <p class="empty">Choose a run to watch its steps.</p>
          </section>
        ) : (
          <RunView key={shown} id={shown} />
        )}
        <div class="side">
          <Load />
          <AlarmList alarms={alarms} />
        </div>
      </main>
      {submitting && <NewRun server={server} onClose={() => setSubmitting(false)} />}
    </div>
  );
}
