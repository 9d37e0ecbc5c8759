import { queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import { read, serviceApi } from '../api/client';
import type { Schemas } from '../api/types';

type DateReading = Schemas['DateReading'];

/** Asks the service how it reads a typed date. */
export function dateReadingQuery(
  text: string,
): UseQueryOptions<DateReading, Error, DateReading, string[]> {
  return queryOptions({
    queryKey: ['date', text],
    queryFn: () => read(serviceApi.GET('/v1/dates', { params: { query: { text } } })),
    staleTime: 'static',
  });
}
