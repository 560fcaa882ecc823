import { setTimeout as pause } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { attempt, block, branch, call, each, set, sleep, toValues, wait } from './support/client.js';
import { describeFleets } from './support/restarts.js';
import { createLedger, functions } from './support/servers.js';

const PROGRAMS = 40;
const KILLS = 4;
const INPUTS = { a: 'a', b: 'b', item: 'i', list: ['x', 'y'], facts: { flags: [true, false] } };

/** With `concurrent`, steps overlap, and a failure aborts nothing, so that the result does not depend on timing. */
function programs(file, concurrent) {
  const name = fc.constantFrom('a', 'b');
  const text = fc.constantFrom('$a', '$b', '$item');
  const exports = fc.dictionary(name, name, { maxKeys: 2 });
  const record = (label, outputs?, options?) => call('Record', { file, label, ms: 10 }, outputs, options);
  const { body } = fc.letrec((tie) => {
    const body = tie('body');
    const leaves = [
      fc
        .tuple(text, fc.constantFrom('1', '2'), name)
        .map(([left, right, to]) => [call('Concat', { left, right }, { return: to })]),
      fc.tuple(text, name).map(([label, to]) => [record(label, { return: to })]),
      fc
        .tuple(text, name, text)
        .map(([label, to, undone]) => [record(label, { return: to }, { undo: [record(undone)] })]),
    ];
    const rare = [
      fc.constant([call('Refuse')]),
      fc.constant([sleep(20)]),
      name.map((to) => [wait('go', to)]),
    ];
    const nested = [
      fc.tuple(body, exports).map(([inner, outputs]) => [block(inner, outputs)]),
      fc
        .tuple(fc.nat(1), body, body, exports)
        .map(([flag, ...rest]) => [branch(`$facts.flags.${flag}`, ...rest)]),
      fc
        .tuple(body, body, exports)
        .map((rest) => [
          call('Equal', { left: '$a', right: '$b' }, { return: 'same' }),
          branch('$same', ...rest),
        ]),
      fc
        .tuple(body, name)
        .map(([inner, from]) => [
          each('$list', inner, { [from]: 'list' }, { concurrency: concurrent ? 2 : 1 }),
        ]),
      fc
        .tuple(body, fc.boolean(), body, exports)
        .map(([inner, fails, handler, outputs]) => [
          attempt(
            fails ? [...inner, call('Refuse')] : inner,
            [set('b', '$error.cause'), ...handler],
            outputs,
          ),
        ]),
      fc
        .tuple(body, body)
        .map(([left, right]) => [
          block(
            [block(left, { a: 'p' }), block(right, { b: 'q' })],
            { p: 'a', q: 'b' },
            { parallel: concurrent },
          ),
        ]),
    ];
    const leaf = fc.oneof(...leaves, ...leaves, ...rare);
    const statement = fc.oneof({ maxDepth: 3, depthSize: 'max' }, leaf, fc.oneof(...nested));
    return { body: fc.array(statement, { minLength: 1, maxLength: 3 }).map((lists) => lists.flat()) };
  });
  // An export must be of a variable that the program has read or written before.
  const prologue = ['a', 'b', 'item'].map((variable) => set(variable, `$${variable}`));
  return fc
    .tuple(body, body)
    .map((parts) => ({ body: [...prologue, ...parts.flat()], onFailure: { abort: !concurrent } }));
}

/** The plain meaning of a program: one thing after another, with nothing stored. */
function interpret({ body, onFailure }) {
  const effects = [];
  const undos = [];
  const read = ({ ref, path = [], value }, variables) =>
    ref ? path.reduce((part, key) => part[key], variables[ref]) : value;

  /** Gives the variables at the end, or nothing after a failure. */
  const runAll = (statements, variables, prefix, independent?) => {
    let failed = false;
    for (const [index, statement] of statements.entries()) {
      const results = run(statement, variables, `${prefix}${index + 1}`);
      if (!results && !independent) return undefined;
      failed ||= !results;
      if (statement.assign) variables[statement.assign] = results.value;
      for (const { name, assign } of (results && statement.outputs) ?? []) variables[assign] = results[name];
      const after = { ...variables };
      if (results && statement.undo)
        undos.unshift(() => runAll(statement.undo, after, `${prefix}${index + 1}.undo.`));
    }
    return failed ? undefined : variables;
  };

  const run = (statement, variables, id) => {
    const enter = (key, more?, prefix = key === 'body' ? `${id}.` : `${id}.${key}.`) =>
      runAll(statement[key] ?? [], { ...variables, ...more }, prefix, statement.parallel);
    if (statement.type === 'sleep') return {};
    if (statement.type === 'wait') return { value: id };
    if (statement.type === 'if') return enter(read(statement.condition, variables) ? 'body' : 'else');
    if (statement.type === 'block')
      return enter('body') ?? (statement.catch && enter('catch', { error: { cause: 'not today' } }));
    if (statement.type === 'each') {
      const ends = [];
      for (const [index, item] of read(statement.items, variables).entries()) {
        ends.push(enter('body', { item }, `${id}[${index}].`));
        if (!ends[index] && onFailure.abort) break;
      }
      if (ends.includes(undefined)) return undefined;
      return Object.fromEntries(statement.outputs.map(({ name }) => [name, ends.map((end) => end[name])]));
    }
    const { left, right, value, label } = Object.fromEntries(
      statement.inputs.map((input) => [input.name, read(input, variables)]),
    );
    if (statement.name === 'Refuse') return undefined;
    if (statement.name === 'Record') effects.push(`${id}: ${label}`);
    return {
      return: { Concat: left + right, Equal: left === right, Copy: value, Record: label }[statement.name],
    };
  };

  const values = { ...INPUTS };
  const status = runAll(body, values, '') ? 'succeeded' : 'failed';
  if (status === 'failed') undos.forEach((undo) => undo());
  return { status, values, effects };
}

describeFleets('random nested programs', (startFleet) => {
  it('end as a plain interpreter says, through kills and takeovers', { timeout: 600_000 }, async () => {
    const fleet = await startFleet({ functions, threads: { min: 2, max: 2 } });
    const ledger = createLedger();
    const samples = [false, true].flatMap((concurrent) =>
      fc.sample(fc.noBias(programs(ledger.file, concurrent)), PROGRAMS / 2),
    );
    const ids = [];
    for (const program of samples)
      ids.push((await fleet.nodes[0].post('/program/template', { name: 'p', ...program })).id);

    const follow = async (template) => {
      const start = { template, inputs: INPUTS, idempotencyKey: String(template) };
      const { id } = await fleet.persist((client) => client.post('/run', start));
      for (;;) {
        const process = await fleet.persist((client) => client.get(`/process/${id}`));
        if (process.endedAt) return process;
        for (const { step } of process.waiting) {
          const signal = { name: 'go', value: step, step, idempotencyKey: step };
          await fleet.persist((client) => client.request('POST', `/process/${id}/signal`, signal));
        }
        await pause(300);
      }
    };
    const ends = [];
    for (const [kill, share] of fc.sample(fc.noBias(fc.integer({ min: 1, max: 15 })), KILLS).entries()) {
      const before = ledger.size();
      const batch = ids.slice((kill * PROGRAMS) / KILLS, ((kill + 1) * PROGRAMS) / KILLS).map(follow);
      ends.push(...batch);
      let idle = false;
      void Promise.allSettled(batch).then(() => (idle = true));
      while (!idle && ledger.size() < before + share) await pause(5);
      await fleet.killAndReplace(kill);
    }

    const processes = await Promise.all(ends);
    const entries = ledger.entries().filter(({ event }) => event === 'end');
    processes.forEach(({ id, status, variables }, index) => {
      const own = entries.filter((entry) => entry.id.startsWith(id));
      const effects = [...new Set(own.map((entry) => `${entry.id.slice(id.length + 1)}: ${entry.label}`))];
      const expected = interpret(samples[index]);
      if (!samples[index].onFailure.abort) [effects, expected.effects].forEach((list) => list.sort());
      expect({ status, values: toValues(variables), effects }, JSON.stringify(samples[index])).toEqual(
        expected,
      );
    });
    expect(new Set(processes.map(({ status }) => status))).toEqual(new Set(['succeeded', 'failed']));
    expect(entries.filter(({ id }) => /\[\d\].*undo/.test(id))).not.toEqual([]);
  });
});
