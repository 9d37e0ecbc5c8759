import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useMemo } from 'react';
import { useCampaign } from '../../campaign/campaign-context';
import { useList, type ListQuery, type QueryOf, type ReadOptions } from '../../campaign/queries';
import { blockingError, type Loadable } from '../../components/loaded';
import { dateReadingQuery } from '../../fields/date-reading';
import { toChart, type Chart } from './chart';
import { yearOfDay } from './year-axis';

export type TimelineFilters = Pick<
  QueryOf<'/timeline'>,
  'character' | 'place' | 'type' | 'from' | 'to'
>;

export interface ChartQuery extends Loadable<Chart> {
  /** Whether more pages are on their way. */
  isGrowing: boolean;
}

/** The kinds that come with lives and story events. Any other is read from the timeline's list. */
const OWN_TYPES = ['beheading', 'first-death', 'death', 'story-event'];

/** The drawing covers all of time, so that moving the date needs no request. */
const WHOLE = { limit: 1000, asOf: undefined };
const STALE_MS = 60_000;
const STRETCH_YEARS = 10;

export function useChart({ character, place, type, from, to }: TimelineFilters): ChartQuery {
  const present = usePresent();
  const [first, last] = [useEdgeOf(from, 'earliest'), useEdgeOf(to, 'latest')];
  const onlyHits = Boolean(character ?? place) || (type !== undefined && !OWN_TYPES.includes(type));
  const isPlain = !onlyHits && !type;
  const options = (enabled: boolean): ReadOptions => ({ enabled, staleTime: STALE_MS });

  const lives = useList('/lives', { query: { ...WHOLE, character, place } }, options(true));
  const events = useList(
    '/story-events',
    { query: { ...WHOLE, character: character ? [character] : undefined, place } },
    options(true),
  );
  const hits = useList(
    '/timeline',
    { query: { ...WHOLE, character, place, type: isPlain ? 'gathering' : type } },
    options(onlyHits || isPlain),
  );
  const prizes = useList('/timeline', { query: { ...WHOLE, type: 'prize' } }, options(isPlain));
  const isGrowing = [useAllPages(lives), useAllPages(events), useAllPages(hits)].includes(true);

  const data = useMemo(() => {
    if (!lives.data) return undefined;
    const source = {
      lives: lives.data.items,
      storyEvents: events.data?.items ?? [],
      hits: [...(hits.data?.items ?? []), ...((isPlain && prizes.data?.items) || [])],
    };
    return toChart(source, { type, from: first, to: last, onlyHits }, present);
  }, [
    lives.data,
    events.data,
    hits.data,
    prizes.data,
    type,
    first,
    last,
    onlyHits,
    isPlain,
    present,
  ]);

  const failed = [lives, events, hits, prizes].find(
    (list) => blockingError(list) ?? list.isFetchNextPageError,
  );
  // A drawing that lacks a part would mislead, so any failure replaces it.
  if (failed) return { data: undefined, error: failed.error, refetch: failed.refetch, isGrowing };
  return { data, error: null, refetch: lives.refetch, isGrowing };
}

/** Loads a list's pages one after another, and says whether any is left. */
function useAllPages(list: ListQuery<unknown>): boolean {
  const { hasNextPage, isFetching, isError, fetchNextPage, data } = list;
  useEffect(() => {
    if (hasNextPage && !isFetching && !isError) void fetchNextPage();
  }, [hasNextPage, isFetching, isError, fetchNextPage, data]);
  return hasNextPage || isFetching;
}

export function usePresent(): number {
  const { present } = useCampaign().campaign;
  const stated = useEdgeOf(present?.value, 'latest');
  return stated ?? present?.year ?? yearOfDay(new Date().toISOString().slice(0, 10), true);
}

/** The year at which a typed date starts or ends. */
export function useEdgeOf(
  text: string | undefined,
  edge: 'earliest' | 'latest',
): number | undefined {
  const { data } = useQuery({
    ...dateReadingQuery(text ?? ''),
    enabled: Boolean(text),
    placeholderData: keepPreviousData,
  });
  const day = text && data?.[edge];
  if (!day) return undefined;
  // Only a deed's own date is stretched for being approximate.
  const stretch = data?.approximate ? STRETCH_YEARS : 0;
  return edge === 'latest' ? yearOfDay(day, true) - stretch : yearOfDay(day) + stretch;
}
