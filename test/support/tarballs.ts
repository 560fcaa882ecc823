import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Vitest's global setup: a folder in which `pack` keeps its tarballs until the run ends. */
export default function setup(project) {
  const folder = mkdtempSync(join(tmpdir(), 'factotum-tarballs-'));
  project.provide('tarballs', folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
