import type { SourceLocation } from '@factotum/graph';
import { Code } from '../codes.js';
import type { Config } from '../config.js';
import type { Host } from '../inventory/inventory.js';
import type { ModuleCatalog } from '../modules/index.js';
import type { Sources } from '../source/sources.js';
import { literalOf } from '../source/templates.js';
import { resolve, type Templated } from '../template/template.js';
import { TemplateError, type Value } from '../template/value.js';
import type { Variables } from '../variables/variables.js';
import type { Dialect } from './dialect.js';
import type { Lineage, Play, PlayAssets } from './model.js';

/** `--tags` and `--skip-tags`. */
export interface TagSelection {
  only: string[];
  skip: string[];
}

/** What lasts from the reading of a playbook to the end of its run. */
export interface Project {
  sources: Sources;
  config: Config;
  modules: ModuleCatalog;
  variables: Variables;
  tags: TagSelection;
}

export interface Playbook {
  dialect: Dialect;
  folder: string;
  plays: Play[];
  project: Project;
  /** The terms of `--limit`. */
  limit?: string[];
  startAt?: string;
  /** The hosts that each play was checked for before the run. */
  checkedHosts: Map<Play, Set<Host>>;
}

/** The reading of tasks into a play, before it runs or for an include. */
export interface Reading extends Project {
  assets: PlayAssets;
}

/** Renders what must be known before there is a host, such as the name of an import. */
export function resolveEarly(
  value: Templated,
  location: SourceLocation,
  lineage: Lineage,
  { variables, assets, sources }: Reading,
): Value | undefined {
  try {
    return literalOf(value) ?? resolve(value, variables.scope({ assets, lineage }));
  } catch (error) {
    if (!(error instanceof TemplateError)) throw error;
    const fix =
      'It is read before any host is, so it can use only the variables of its play, its roles and -e.';
    return sources.report(Code.BadTemplate, error.message, location, fix);
  }
}
