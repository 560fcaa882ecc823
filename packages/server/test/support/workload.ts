import { expect } from 'vitest';
import { call } from './client.js';

/** Layers of `Record` steps labelled "layer.column", each reading two of the layer before. */
export function layers(file, depth, width, more = {}) {
  const needs = {};
  for (let layer = 0; layer < depth; layer++) {
    for (let column = 0; column < width; column++) {
      needs[`${layer}.${column}`] = layer
        ? [column, (column + 1) % width].map((at) => `${layer - 1}.${at}`)
        : [];
    }
  }
  const body = Object.entries(needs).map(([label, before]) =>
    call('Record', { file, label, ...more, ...before.map((name) => `$${name}`) }, { return: label }),
  );
  return { body, needs };
}

/** Checks a run against the ledger: each step ran, under one id, and never before those that it needs had ended. */
export function expectOrder(entries, runId, needs) {
  const ended = new Set();
  const ids = new Set();
  for (const { event, label, id } of entries.filter((entry) => entry.id.startsWith(runId))) {
    ids.add(id);
    if (event === 'end') ended.add(label);
    else expect(needs[label].filter((need) => !ended.has(need))).toEqual([]);
  }
  expect([ended.size, ids.size]).toEqual([Object.keys(needs).length, Object.keys(needs).length]);
}

/** Notes which steps the server has shown as succeeded, to prove that none of them starts again. */
export function watchFinished(ledger) {
  const seenAt = new Map();
  return {
    note(runId, steps) {
      const position = ledger.entries().length;
      for (const { id, status } of steps) {
        if (status === 'succeeded' && !seenAt.has(`${runId}-${id}`)) seenAt.set(`${runId}-${id}`, position);
      }
    },
    expectNoneRepeated() {
      expect(seenAt.size).toBeGreaterThan(0);
      expect(
        ledger.entries().filter(({ event, id }, at) => event === 'start' && at >= seenAt.get(id)),
      ).toEqual([]);
    },
  };
}
