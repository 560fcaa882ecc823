import { runInNewContext } from 'node:vm';
import { it } from 'vitest';
import { expectParseBlamed, parseAndDb } from './support/parse-and-db.js';

it("finds who held the thread among ArkTS's globals, with no fine clock and timers that are numbers", async () => {
  const globals = { setTimeout: (...args) => Number(setTimeout(...args)), clearTimeout, console };
  expectParseBlamed(await runInNewContext(parseAndDb(), globals));
});
