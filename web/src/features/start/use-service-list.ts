import { useInfiniteQuery, type QueryKey } from '@tanstack/react-query';
import { read, serviceApi } from '../../api/client';
import type { List, Schemas } from '../../api/types';
import { joinPages, type ListQuery } from '../../campaign/queries';

/** Reads page by page a list that `useList` cannot: one outside a campaign, or one that needs a header. */
export function useServiceList<Item>(
  key: QueryKey,
  readPage: (cursor: string | undefined) => Promise<List<Item>>,
  staleTime: number | 'static' = 0,
): ListQuery<Item> {
  return useInfiniteQuery({
    queryKey: ['service list', ...key],
    queryFn: ({ pageParam }) => readPage(pageParam),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.nextCursor,
    select: joinPages,
    staleTime,
  });
}

export function useCampaigns(): ListQuery<Schemas['Campaign']> {
  return useServiceList(['campaigns'], (cursor) =>
    read(serviceApi.GET('/v1/campaigns', { params: { query: { sort: 'name', cursor } } })),
  );
}

export function useRulesets(): ListQuery<Schemas['Ruleset']> {
  return useServiceList(
    ['rulesets'],
    (cursor) => read(serviceApi.GET('/v1/rulesets', { params: { query: { cursor } } })),
    'static',
  );
}
