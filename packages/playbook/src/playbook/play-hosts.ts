import { Code } from '../codes.js';
import type { Host } from '../inventory/inventory.js';
import { matchHosts, splitPattern } from '../inventory/patterns.js';
import { refusal } from '../source/sources.js';
import { resolve } from '../template/template.js';
import { TemplateError, toText } from '../template/value.js';
import { keyword } from './keywords.js';
import type { Play } from './model.js';
import type { Project } from './project.js';

const byName = (a: Host, b: Host): number => (a.name < b.name ? -1 : 1);

const ORDERS: Record<string, (hosts: Host[]) => Host[]> = {
  inventory: (hosts) => hosts,
  reverse_inventory: (hosts) => hosts.toReversed(),
  sorted: (hosts) => hosts.toSorted(byName),
  reverse_sorted: (hosts) => hosts.toSorted(byName).reverse(),
  shuffle: (hosts) =>
    hosts
      .map((host) => ({ host, rank: Math.random() }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ host }) => host),
};

/** The hosts that a play has now. `limit` holds the terms of `--limit`. */
export function hostsOfPlay(
  play: Play,
  { project, limit }: { project: Project; limit?: string[] },
  warnings = project.sources.warnings,
): Host[] {
  const { variables } = project;
  const inventory = variables.inventory.settled();
  const scope = variables.scope(play);
  try {
    const patterns = [resolve(play.hosts.patterns, scope)].flat(2).map(toText).flatMap(splitPattern);
    const allowed = limit && new Set(matchHosts(limit, inventory, new Set()));
    const unmatched = new Set<string>();
    const hosts = matchHosts(patterns, inventory, unmatched).filter((host) => allowed?.has(host) ?? true);
    for (const warning of unmatched) warnings.add(scope.provenance.hide(warning));
    return ORDERS[keyword(play.keywords, 'order', scope) ?? 'inventory'](hosts);
  } catch (error) {
    if (!(error instanceof TemplateError)) throw error;
    const fix = 'Correct the pattern. Of variables, it can use those of its play and of -e.';
    throw refusal(Code.BadHosts, error.message, play.hosts.location, fix);
  }
}
