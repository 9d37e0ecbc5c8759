import { useEffect } from 'react';
import type { ListQuery } from '../../campaign/queries';

export const LARGEST_PAGE = 200;

/** Reads a list to its end, for a screen that would be wrong with only a part of it. */
export function useEveryPage<Item>(list: ListQuery<Item>): ListQuery<Item> {
  const { hasNextPage, isFetching, isError, fetchNextPage, data } = list;
  useEffect(() => {
    if (hasNextPage && !isFetching && !isError) void fetchNextPage();
  }, [hasNextPage, isFetching, isError, fetchNextPage, data]);
  return list;
}
