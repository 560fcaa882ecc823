import type { Listing, Page } from '../../driver.js';
import type { Link } from '../link.js';

export const json = JSON.stringify;

export function parse<Item>(text: string | null): Item | undefined {
  return text === null ? undefined : (JSON.parse(text) as Item);
}

export function toRange({ offset, limit }: Page): { from: string; to: string } {
  return { from: String(offset), to: String(offset + limit - 1) };
}

export function toListing<Item>([total, found]: [number, string[]]): Listing<Item> {
  return { total, items: found.map((text) => parse<Item>(text)!) };
}

export async function readField<Item>(link: Link, hash: string, field: string): Promise<Item | undefined> {
  return parse(await link.ask((redis) => redis.hget(link.prefix + hash, field)));
}
