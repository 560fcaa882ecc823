import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Vitest's global setup: a folder for what test files make once and share, until the run ends. */
export default function setup(project) {
  const folder = mkdtempSync(join(tmpdir(), 'factotum-shared-'));
  project.provide('sharedFolder', folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
