import type { SourceLocation } from '@factotum/graph';
import { toText } from '../template/value.js';
import type { Lineage } from './model.js';
import { resolveEarly, type Reading, type TagSelection } from './project.js';

export function tagsOf(lineage: Lineage, location: SourceLocation, reading: Reading): string[] {
  const tags = [resolveEarly(lineage.tags, location, lineage, reading) ?? []].flat(3).map(toText);
  return [...new Set(tags)].sort();
}

export function selects({ only, skip }: TagSelection, tags: string[]): boolean {
  const isNamedIn = (names: string[]): boolean =>
    tags.length > 0 ? tags.some((tag) => names.includes(tag)) : names.includes('untagged');
  const isTaggedIn = (names: string[]): boolean => tags.length > 0 && names.includes('tagged');
  const isAlways = tags.includes('always');
  const isWanted =
    isAlways ||
    isNamedIn(only) ||
    (!tags.includes('never') && (only.length === 0 || only.includes('all') || isTaggedIn(only)));
  if (skip.includes('all')) return isWanted && isAlways && !skip.includes('always');
  return isWanted && !isNamedIn(skip) && !isTaggedIn(skip);
}
