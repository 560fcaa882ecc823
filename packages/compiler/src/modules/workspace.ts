import { resolve } from 'node:path';
import type TS from 'typescript';
import type { ObservedDisk } from '../disk/index.js';
import { Ohpm, Packages, whereInstalled } from '../packages/index.js';
import type { Settings } from '../settings/index.js';
import { SourceFiles } from '../syntax/index.js';
import { Tsconfigs } from './tsconfig.js';

type Project = Pick<Settings, 'root' | 'target'>;

/** One run's view of the disk, which its graphs share. */
export interface Workspace extends Project {
  disk: ObservedDisk;
  /** The disk, as TypeScript asks for it. */
  host: TS.ModuleResolutionHost;
  files: SourceFiles;
  tsconfigs: Tsconfigs;
  packages: Packages;
  ohpm: Ohpm;
}

export function openWorkspace({ root, target }: Project, disk: ObservedDisk): Workspace {
  const files = new SourceFiles(root, disk);
  const packages = new Packages(disk);
  const onDisk = (path: string): string => whereInstalled(resolve(path), disk);
  const host: TS.ModuleResolutionHost = {
    fileExists: (path) => disk.isFile(onDisk(path)),
    directoryExists: (path) => disk.isFolder(onDisk(path)),
    readFile: (path) => (host.fileExists(path) ? files.text(onDisk(path)) : undefined),
    realpath: (path) => disk.ask('realPath', onDisk(path)) || path,
  };
  const tsconfigs = new Tsconfigs(files, host);
  return { root, target, disk, host, files, tsconfigs, packages, ohpm: new Ohpm(disk, packages, target) };
}
