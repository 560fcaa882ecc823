import { reload } from '@factotum/runtime/hot';
import { describe, expect, it } from 'vitest';
import { createApp, defineGraph, elapse, rejection, sleep, throwing, useVirtualTime } from './support/app.js';

useVirtualTime();

const APP = { Db: {}, Mail: {}, Routes: { dependencies: ['Db'] }, Server: { dependencies: ['Routes'] } };

/** Starts an app, and gives a function that edits it and tells what happened. */
async function start(specs = APP) {
  const { launcher, log, graph } = createApp(specs);
  await elapse(launcher.launchAll());
  let before = graph().names;
  async function edit(next, ...changed) {
    log.length = 0;
    const graph = defineGraph(next, log).graph();
    const outcome = await elapse(reload(launcher, { before, graph, changed }));
    before = graph.names;
    return { ...outcome, log: log.join(', ') };
  }
  return { launcher, edit };
}

describe('reloading', () => {
  it('restarts an edited task with its new code, and its users, and nothing else', async () => {
    const { launcher, edit } = await start();
    expect(await edit({ ...APP, Routes: { ...APP.Routes, onLaunch: () => 'new' } }, 'Routes')).toEqual({
      log: 'stop Server, stop Routes, start Routes, start Server',
      started: ['Routes', 'Server'],
      starting: [],
      down: [],
      closed: [],
    });
    expect([await launcher.launch('Routes'), launcher.status().state]).toEqual(['new', 'ready']);
  });

  it('adds, rewires and removes tasks', async () => {
    const { launcher, edit } = await start();
    const added = await edit({ ...APP, Tracing: { before: ['Server'], ms: 5 } });
    expect(added.log).toBe('stop Server, start Tracing, end Tracing, start Server');
    const removed = await edit({ Db: {}, Mail: { dependencies: ['Db'] }, Server: {} });
    expect([removed.started, removed.closed]).toEqual([
      ['Mail', 'Server'],
      ['Routes', 'Tracing'],
    ]);
    expect(launcher.status().tasks.map(({ name }) => name)).toEqual(['Db', 'Mail', 'Server']);
    expect((await edit(APP)).log).toBe('stop Server, stop Mail, start Mail, start Routes, start Server');
  });

  it('tells the tasks that are up from those that are yet to start, and from those that will not', async () => {
    const { edit } = await start({ Db: {} });
    const Warm = { phase: 'deferred', ms: 5 };
    expect(await edit({ Db: {}, Warm, Never: { shouldLaunch: () => false } }, 'Db')).toMatchObject({
      started: ['Db'],
      starting: ['Warm'],
      down: ['Never'],
    });
    await elapse(sleep(10));
  });

  it('closes a task that is now gated, and does not start a lazy one that was never asked for', async () => {
    const { edit } = await start({ Ads: {}, Pdf: { phase: 'lazy' } });
    expect((await edit({ Ads: { gate: 'consent' }, Pdf: { phase: 'lazy' } }, 'Pdf')).log).toBe('stop Ads');
  });

  it('lets a closing task read its old dependencies, and gives the new result to one who asks meanwhile', async () => {
    let read;
    let asked;
    let context;
    const Routes = {
      dependencies: ['Db'],
      onLaunch: (given) => (context = given),
      async onShutdown() {
        await sleep(5);
        read = context.get('Db');
        asked = launcher.launch('Routes');
      },
    };
    const { launcher, edit } = await start({ Db: {}, Routes });
    await edit({ Db: {}, Routes: { onLaunch: () => 'new' } });
    expect([read, await asked]).toEqual(['db', 'new']);
  });

  it('rejects when a task cannot be closed, or cannot start', async () => {
    const boom = new Error('boom');
    const stuck = await start({ A: { onShutdown: throwing(boom) } });
    expect(await rejection(stuck.edit({ A: {} }, 'A'))).toBe(boom);
    const broken = await start({ A: {} });
    expect((await rejection(broken.edit({ A: { onLaunch: throwing(boom) } }, 'A'))).cause).toBe(boom);
  });
});
