import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { nearestName, type SourceLocation } from '@factotum/graph';
import { Code } from '../codes.js';
import { expandHome } from '../home.js';
import { isFolder } from '../source/paths.js';
import type { Lineage, Role } from './model.js';
import type { Reading } from './project.js';

export type FoundRole = Pick<Role, 'name' | 'shortName' | 'collection' | 'folder'>;

/** Looks in collections, `roles/`, `roles_path`, beside the role that asks, and beside the playbook. */
export function findRole(
  name: string,
  location: SourceLocation,
  lineage: Lineage,
  reading: Reading,
): FoundRole | undefined {
  const { modules, config, assets, sources } = reading;
  const [, named, shortName = name] = /^(\w+\.\w+)\.([\w.]+)$/.exec(name) ?? [];
  for (const collection of named ? [named] : lineage.collections) {
    const root = modules.collectionFolder(collection);
    const folder = root && join(root, 'roles', ...shortName.split('.'));
    if (folder && isFolder(folder))
      return { name: `${collection}.${shortName}`, shortName, collection, folder };
  }
  const siblings = lineage.roles.slice(0, 1).map(({ folder }) => dirname(folder));
  const places = [join(assets.folder, 'roles'), ...config.rolesPath, ...siblings, assets.folder];
  const folder = places.map((place) => resolve(place, name)).find(isFolder);
  if (folder) return { name, shortName: name, folder };
  const path = resolve(expandHome(name));
  if (isFolder(path)) return { name: basename(path), shortName: basename(path), folder: path };

  const nearest = nearestName(
    name,
    places.filter((place) => existsSync(place)).flatMap((place) => readdirSync(place)),
  );
  const fix = `${nearest ? `Did you mean "${nearest}"? ` : ''}Install it with ansible-galaxy, or put it in one of: ${[...new Set(places)].join(', ')}.`;
  return sources.report(Code.UnreadableFile, `the role "${name}" was not found`, location, fix);
}
