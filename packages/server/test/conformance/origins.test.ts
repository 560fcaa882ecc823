import fc from 'fast-check';
import { beforeAll, expect, it, vi } from 'vitest';
import { builder, connect } from '../../src/client/index.js';
import { startApi } from '../support/api.js';
import { attempt, block, branch, call, each, eventually, set } from '../support/client.js';
import { createFolder } from '../support/concurrent.js';
import { describeDrivers } from '../support/drivers.js';
import { callBack, startService } from '../support/service.js';

const KEY = 'sk_live_4eC39HqLyjWDarjtT1zdp7dc';
/** Too short to be a piece, and it reads as a word. */
const HINT = 'Darjt';
const RESULTS =
  'It may quote a secret of Api. If the results of Api never do, register it with "showResults": true.';
const ERRORS =
  'It may quote a secret of Api. If the errors of Api never do, register it with "showErrors": true.';

const IN_LOG = "The step's log then shows it.";

const FUNCTIONS = `import { writeSync } from 'node:fs';
  export const Echo = ({ text }) => text;
  export const Parse = { inputs: { text: 'string' }, exposed: true, run: ({ text }) => JSON.parse(text) };
  export const Count = { outputs: { return: 'number' }, run: () => 'none' };
  export const Tag = ({ text }) => ({ [Symbol.toStringTag]: text });
  let kept;
  export const Keep = ({ text }) => void (kept = text);
  /** As a logger does whose buffer goes straight to the descriptor. */
  export function Flush() {
    for (const character of 'own line\\n') process.stdout.write(character);
    writeSync(1, 'flushed ' + kept + '\\n');
  }
  export function Tell({ text }) {
    console.log('told', text);
    writeSync(1, 'raw ' + text + '\\n');
    setTimeout(() => { throw new Error('late ' + text); }, 5);
    throw new Error('failed on ' + text);
  }`;

let printed;
beforeAll(() => {
  const writes = [process.stdout, process.stderr].map((own) => vi.spyOn(own, 'write').mockReturnValue(true));
  printed = () => writes.flatMap(({ mock }) => mock.calls.map(([text]) => text)).join('');
  return () => writes.forEach((write) => write.mockRestore());
});

describeDrivers('what a function with a secret says', (start) => {
  /** `Api` has the key and `Open` has none. Both answer with the status and the reply that they are given. */
  async function setUp(hint = HINT) {
    const { url, requests } = await startApi(({ body }) => {
      const { status, reply } = JSON.parse(body);
      return [status, reply === 'hint' ? hint : reply];
    });
    const server = await start({
      functions: `${createFolder({ 'functions.mjs': FUNCTIONS })}/functions.mjs`,
      threads: { min: 1, max: 1 },
    });
    const register = (name, options) =>
      server.post('/register', {
        func: [
          {
            name,
            template: 'HTTPRequest',
            options: { url, ...options },
            inputs: [{ name: 'status' }, { name: 'reply' }],
          },
        ],
      });
    const registerApi = (options = {}) => register('Api', { headers: { 'X-Api-Key': KEY }, ...options });
    await Promise.all([registerApi(), register('Open', {})]);
    const messages = await server.listen();
    const allViews = async (id) => {
      const paths = [...['', '/result', '/logs'].map((rest) => `/process/${id}${rest}`), '/alarms'];
      const views = await Promise.all([...paths, '/processes'].map(server.get));
      const loops = views[0].steps.filter(({ type }) => type === 'each');
      const items = loops.map((step) => server.get(`/process/${id}/items?step=${step.id}`));
      return JSON.stringify([views, await Promise.all(items), messages, server.log]);
    };
    return { server, requests, register, registerApi, allViews };
  }
  const ask = (variable, reply: unknown = 'hint', name = 'Api') =>
    call(name, { status: 200, reply }, { return: variable });

  it('reaches later steps whole, and is shown once the function is registered to show it', async () => {
    const { server, requests, registerApi, allViews } = await setUp({ rows: [HINT], open: true });
    const { id, variables } = await server.run([
      ask('reply'),
      set('open', '$reply.open'),
      each('$reply.rows', [ask('echo', '$item', 'Open'), set('own', 'mine')], {
        echo: 'echoes',
        own: 'owns',
      }),
    ]);
    expect(JSON.parse(requests[1].body).reply).toBe(HINT);
    expect(variables).toEqual([
      { name: 'reply', type: 'object', value: '[hidden]', hidden: true, reason: RESULTS },
      { name: 'open', type: 'boolean', value: true },
      { name: 'echoes', type: 'array', value: '[hidden]', hidden: true, reason: RESULTS },
      { name: 'owns', type: 'array', value: ['mine'] },
    ]);
    expect(await allViews(id)).not.toContain(HINT);

    await registerApi({ showErrors: true });
    expect(await allViews(id)).not.toContain(HINT);
    await registerApi({ showResults: true });
    expect((await server.ended(id)).values).toMatchObject({ reply: { rows: [HINT] }, echoes: [HINT] });
    expect((await server.get(`/process/${id}/items?step=3`)).items).toMatchObject([{ value: HINT }]);

    const later = await server.run([ask('reply')]);
    await registerApi();
    expect((await allViews(id)) + (await allViews(later.id))).not.toContain(HINT);
    expect((await server.get('/functions')).filter((listed) => 'showResults' in listed)).toMatchObject([
      { name: 'Api', showResults: false, showErrors: false },
    ]);
  });

  it('is hidden in just the variables that are made of it, in any program', async () => {
    const { server, allViews } = await setUp();
    /** Each gives the steps that write `to` from the text in `from`. */
    const ways = [
      (from, to) => [set(to, from)],
      (from, to) => [call('Concat', { left: 'a', right: from }, { return: to })],
      (from, to) => [call('Echo', { text: from }, { return: to })],
      (from, to) => [ask(to, from, 'Open')],
      (from, to) => [block([set('inner', from)], { inner: to }, { parallel: true })],
      (from, to) => [branch(true, [set('inner', from)], [set('inner', 'b')], { inner: to })],
      (from, to) => [branch(false, [set('inner', from)], [set('inner', 'b')], { inner: to })],
      (from, to) => [attempt([call('Div', { left: 1, right: 0 })], [], { [from.slice(1)]: to })],
      (from, to) => [
        each([1], [set('inner', from)], { inner: 'list' }),
        each(
          '$list',
          [each([1], [set('deep', '$outer')], { deep: 'inner' })],
          { inner: 'list' },
          { as: 'outer' },
        ),
        set(to, '$list.0.0'),
      ],
      (_, to) => [set(to, 'c')],
    ];
    const variable = fc.constantFrom('x', 'y', 'z');
    const moves = fc.array(fc.tuple(fc.constantFrom(...ways), variable, variable), {
      minLength: 4,
      maxLength: 8,
    });
    for (const program of fc.sample(moves, 25)) {
      const steps = program.flatMap(([way, from, to]) => way(`$${from}`, to));
      const runWith = (first) => server.run([first, set('y', '$x'), set('z', 'd'), ...steps]);
      const [hidden, open] = [await runWith(ask('x')), await runWith(set('x', 'marker'))];
      const expected = Object.entries(open.values).map(([name, value]) => [
        name,
        JSON.stringify(value).includes('marker') ? '[hidden]' : value,
      ]);
      expect([hidden.status, hidden.values]).toEqual(['succeeded', Object.fromEntries(expected)]);
      expect(await allViews(hidden.id)).not.toContain(HINT);
    }
  });

  it('leaves only the status of its error, and keeps the rest for a catch and in the log', async () => {
    const { server, registerApi, allViews } = await setUp();
    const fail = call('Api', { status: 422, reply: 'hint' });
    const { id, error, variables } = await server.run([
      set('cause', ''),
      set('place', ''),
      attempt([fail], [set('cause', '$error.cause'), set('place', '$error.function')], {
        cause: 'cause',
        place: 'place',
      }),
      fail,
    ]);
    expect(error.cause.replace(/^\S+/, '')).toBe(` answered 422: [hidden] (${ERRORS} ${IN_LOG})`);
    expect(variables).toMatchObject([{ value: '[hidden]', hidden: true, reason: ERRORS }, { value: 'Api' }]);
    await registerApi({ showResults: true });
    expect(await allViews(id)).not.toContain(HINT);
    const logOf = async () => (await server.get(`/process/${id}/logs`)).items[0];
    expect(await logOf()).toMatchObject({ hidden: true, reason: ERRORS });

    await registerApi({ showErrors: true });
    expect((await logOf()).error).toContain(`answered 422: "${HINT}"`);
    expect((await server.ended(id)).values.cause).toContain(`answered 422: "${HINT}"`);
    expect((await server.run([fail])).error.cause).toContain(`answered 422: "${HINT}"`);
  });

  it("is hidden in the errors and the output of those who are given it, but not the server's own words", async () => {
    const { server, registerApi, allViews } = await setUp('yjWDa');
    const causeOf = async (step) => {
      const { id, error } = await server.run([ask('reply'), step]);
      expect(await allViews(id)).not.toContain('yjWDa');
      return { id, cause: error.cause };
    };
    const told = await causeOf(call('Tell', { text: '$reply' }));
    expect(told.cause).toBe(`it threw an error: [hidden] (${RESULTS} ${IN_LOG})`);
    const refused = await causeOf(call('Open', { status: 400, reply: '$reply' }));
    expect(refused.cause).toContain(`answered 400: [hidden] (${RESULTS} ${IN_LOG})`);
    const tagged = await causeOf(call('Tag', { text: '$reply' }, { return: 'tag' }));
    expect(tagged.cause).toContain('is not JSON: [hidden]');
    const misfit = await causeOf(call('Count', { text: '$reply' }, { return: 'count' }));
    expect(misfit.cause).toBe('the output "return" must be a number, but is a string');

    const unrelated = await server.run([ask('reply'), call('Tell', { text: 'its own' })]);
    expect(unrelated.error.cause).toBe('failed on its own');
    await eventually(() => expect(printed()).toContain('told its own'));
    expect(printed()).not.toContain('yjWDa');

    await registerApi({ showResults: true });
    const [entry] = (await server.get(`/process/${told.id}/logs`)).items;
    expect(entry.lines.map(({ text }) => text).sort()).toEqual(['raw yjWDa', 'told yjWDa']);
    expect(entry.error).toBe('failed on yjWDa');
  });

  it('is hidden in what names no sender, also in the log of a later call on its thread', async () => {
    const { server, register, registerApi, allViews } = await setUp('C39Hq');
    await register('Other', { headers: { 'X-Api-Key': 'k3y-of-another' }, showResults: true });
    const { id } = await server.run([
      ask('reply'),
      ask('other', 'plain', 'Other'),
      call('Keep', { text: '$reply' }),
      call('Flush', { text: '$other' }),
    ]);
    const entry = async () => (await server.get(`/process/${id}/logs`)).items[0];
    const texts = async () => (await entry()).lines.map(({ text }) => text).sort();
    expect(await texts()).toEqual(['[hidden]', 'own line']);
    expect(await entry()).toMatchObject({ hidden: true, reason: RESULTS });
    expect((await allViews(id)) + printed()).not.toContain('C39Hq');
    await registerApi({ showResults: true });
    expect(await texts()).toEqual(['flushed C39Hq', 'own line']);
  });

  it("keeps a service's error that came for an earlier attempt", async () => {
    const { server, allViews } = await setUp();
    const service = await startService(({ callbackId: id }, _, nth) =>
      nth === 2 ? server.post('/callback', { id, error: HINT }) : undefined,
    );
    const options = { url: service.url, headers: { 'X-Api-Key': KEY } };
    const register = (more) =>
      server.post('/register', {
        func: [{ name: 'Work', template: 'HTTPRequestCall', options: { ...options, ...more } }],
      });
    await register({});
    const { id, error } = await server.run([
      call('Work', {}, {}, { timeout: 3000, retries: 1, retryDelay: 1 }),
    ]);
    expect(error.cause).toContain('and the last error was: [hidden]');
    expect(await allViews(id)).not.toContain(HINT);
    await register({ showErrors: true });
    expect((await server.get(`/process/${id}/logs`)).items.at(-1).error).toContain(`error was: ${HINT}`);
  });

  it('hides the error of a call that is given the secret itself, whose start a parser quotes', async () => {
    const { server, allViews } = await setUp();
    const { id, error } = await server.run([call('Parse', { text: '$key' })], { key: KEY });
    expect(error.cause).toBe(`it threw an error: [hidden] (${ERRORS} ${IN_LOG})`);
    expect(await allViews(id)).not.toContain('sk_live_4');
    const inputs = [{ name: 'text', value: KEY }];
    const { reason } = await server.request('POST', '/invoke', {
      node: server.name,
      function: 'Parse',
      inputs,
    });
    expect(reason).toContain(`failed: it threw an error: [hidden] (${ERRORS})`);
  });

  it('holds for what a service calls back with, also after it has been registered without its key', async () => {
    const { server, allViews } = await setUp();
    const service = await startService();
    const register = (options) =>
      server.post('/register', {
        func: [{ name: 'Work', template: 'HTTPRequestCall', options, outputs: [{ name: 'result' }] }],
      });
    await register({ url: `${service.url}?api_key=${KEY}` });
    const body = ['a', 'b'].map((variable) => call('Work', {}, { result: variable }));
    const id = await server.start(await server.save(body, { parallel: true, onFailure: { abort: false } }));
    await service.received(2);
    await register({ url: service.url });
    await server.post('/callback', { id: service.requests[0].callbackId, error: `refused ${HINT}` });
    await callBack(server, service.requests[1], HINT);
    const { error, variables } = await server.ended(id);
    expect(error.cause).toContain('it called back with an error: [hidden]');
    expect(variables).toMatchObject([{ value: '[hidden]', reason: expect.stringContaining('of Work') }]);
    expect(await allViews(id)).not.toContain(HINT);
  });

  it('tells a client how to get it, and then gives the result of the same run', async () => {
    const { server, registerApi } = await setUp({ number: 7 });
    const run = await connect(server.url).run(
      builder().program('Ask', (steps) => steps.call.Api({ status: 200, reply: 'hint' }).return.number),
    );
    await expect(run.result()).rejects.toMatchObject({
      name: 'HiddenResultError',
      message: expect.stringContaining(RESULTS),
    });
    await registerApi({ showResults: true });
    expect(await run.result()).toBe(7);
  });

  it('marks what is made of a caught error that has lost a secret', async () => {
    const { server, registerApi } = await setUp(`no such key as ${KEY}`);
    await registerApi({ showErrors: true });
    const { variables } = await server.run([
      set('cause', ''),
      attempt([call('Api', { status: 404, reply: 'hint' })], [set('cause', '$error.cause')], {
        cause: 'cause',
      }),
      call('Echo', { text: '$cause' }, { return: 'echo' }),
      call('Concat', { left: 'a[hidden]', right: ' is a selector' }, { return: 'own' }),
    ]);
    const marked = { value: expect.stringContaining('no such key as [hidden]'), hidden: true };
    expect(variables).toMatchObject([marked, marked, { name: 'own' }]);
    expect(variables[2].hidden).toBeUndefined();
  });

  it('is shown as it is if all its headers are public', async () => {
    const { server, register } = await setUp();
    await register('Api', { headers: { Accept: 'application/json' }, publicHeaders: { 'X-Version': '2' } });
    expect((await server.run([ask('reply')])).values.reply).toBe(HINT);
  });
});
