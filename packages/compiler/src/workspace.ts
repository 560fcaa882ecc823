import type { ObservedDisk } from './disk/observed-disk.js';
import { Ohpm } from './harmony/ohpm.js';
import { SourceFiles, type LoadedFile } from './modules/source-files.js';
import { Tsconfigs } from './modules/tsconfig.js';
import { Packages } from './packages/packages.js';

/** One run's view of the disk, which its graphs share. */
export interface Workspace {
  root: string;
  disk: ObservedDisk;
  files: SourceFiles;
  tsconfigs: Tsconfigs;
  packages: Packages;
  ohpm: Ohpm;
}

export function openWorkspace(root: string, disk: ObservedDisk, loaded?: Map<string, LoadedFile>): Workspace {
  const files = new SourceFiles(root, disk, loaded);
  const packages = new Packages(disk);
  return {
    root,
    disk,
    files,
    tsconfigs: new Tsconfigs(disk, files),
    packages,
    ohpm: new Ohpm(disk, packages),
  };
}
