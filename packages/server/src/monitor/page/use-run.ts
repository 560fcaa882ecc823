import type { ItemView } from '../../model/views.js';
import type { Paged } from './client.js';
import { useLive, type Live } from './use-live.js';

/** One item of an `each`. */
export interface ItemPlace {
  each: string;
  index: number;
}

export function runPath(run: string, rest = ''): string {
  return `process/${encodeURIComponent(run)}${rest}`;
}

/** What a route under one run gives, read again whenever that run changes, and twice a second while it `isMoving`. */
export function useRun<Data>(
  run: string,
  rest: string | undefined,
  isMoving?: (data: Data) => boolean,
): Live<Data> {
  return useLive<Data>(rest === undefined ? undefined : runPath(run, rest), (news, data) => {
    if (news.type === 'load') return data !== undefined && isMoving?.(data) === true;
    return news.type === 'process'
      ? news.process.id === run
      : news.type === 'steps' && news.processId === run;
  });
}

/** The innermost item that holds a step: `2[0].1` is in the first item of step 2. */
export function itemAround(step: string): ItemPlace | undefined {
  const match = /^(.+)\[(\d+)\]/.exec(step);
  return match ? { each: match[1], index: Number(match[2]) } : undefined;
}

function itemRoute({ each, index }: ItemPlace): string {
  return `/items?step=${encodeURIComponent(each)}&page=${index + 1}&pageSize=1`;
}

export function useItem(run: string, place: ItemPlace | undefined): Live<ItemView> {
  const { data, problem } = useRun<Paged<ItemView>>(run, place && itemRoute(place));
  return { data: data?.items.at(0), problem };
}

/** An item's value stays while its steps change, so a busy run is not asked for it again and again. */
export function useItemValue(run: string, place: ItemPlace | undefined): unknown {
  return useLive<Paged<ItemView>>(place && runPath(run, itemRoute(place)), () => false).data?.items.at(0)
    ?.value;
}
