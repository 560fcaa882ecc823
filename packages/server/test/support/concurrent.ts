// Most of these tests wait for timers and other processes, so they run side by side. Vitest's own `onTestFinished`
// and `expect.poll` then lose track of whose they are.
import { AsyncLocalStorage } from 'node:async_hooks';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeFiles } from '../../../../test/support/project.js';

const tests = new AsyncLocalStorage();

export const trackTest = (runTest, context) => tests.run(context, runTest);
export const currentTest = () => tests.getStore();
export const onTestFinished = (cleanUp) => currentTest().onTestFinished(cleanUp);

/** A temporary folder with these files, removed when the current test ends. */
export function createFolder(files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'factotum-')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  writeFiles(root, files);
  return root;
}
