import { expect, it } from 'vitest';
import { each, set, wait } from './support/client.js';
import { describeDrivers } from './support/drivers.js';

describeDrivers('an idempotency key that comes again with other data', (start) => {
  it('is refused for a run, naming the input', async () => {
    const server = await start();
    const template = await server.save([set('b', '$a')]);
    const run = (a) => server.request('POST', '/run', { template, inputs: { a }, idempotencyKey: 'k' });
    const { id } = (await run({ x: 1, y: 2 })).data;
    expect(await run({ x: 1, y: 3 })).toMatchObject({
      status: 409,
      reason: `That idempotency key belongs to the process ${id}, whose input "a" differs.`,
    });
    expect((await run({ y: 2, x: 1 })).data.id).toBe(id);
  });

  it('is refused for a signal that is kept, taken, or taken by a run that has ended', async () => {
    const server = await start();
    const program = await server.save([wait('go'), wait('early', 'said'), each([1], [wait('item')])]);
    const id = await server.start(program);
    const send = async (name, value) =>
      (await server.request('POST', `/process/${id}/signal`, { name, value, idempotencyKey: 'k' })).status;
    const sendThrice = async (name) => [
      await send(name, true),
      await send(name, false),
      await send(name, true),
    ];
    for (const name of ['early', 'item', 'go']) expect(await sendThrice(name)).toEqual([200, 409, 200]);
    expect((await server.ended(id)).values.said).toBe(true);
    for (const name of ['early', 'item', 'go']) expect(await sendThrice(name)).toEqual([200, 409, 200]);
  });
});
