import {
  useInfiniteQuery,
  useQuery,
  type InfiniteData,
  type QueryFilters,
  type QueryKey,
  type UseInfiniteQueryResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { isEqual } from 'es-toolkit';
import { read } from '../api/client';
import type { CampaignPaths, List, Reply } from '../api/types';
import { useCampaign, type CampaignScope } from './campaign-context';

export type ReadPath = {
  [Path in keyof CampaignPaths]: CampaignPaths[Path] extends { get: object } ? Path : never;
}[keyof CampaignPaths];

export type ReadData<Path extends ReadPath> = CampaignPaths[Path] extends {
  get: { responses: { 200: { content: { 'application/json': infer Data } } } };
}
  ? Data
  : never;

export type ListPath = {
  [Path in ReadPath]: ReadData<Path> extends List<unknown> ? Path : never;
}[ReadPath];
export type ItemOf<Path extends ListPath> = ReadData<Path> extends List<infer Item> ? Item : never;

type ParametersOf<Path extends ReadPath> = CampaignPaths[Path] extends {
  get: { parameters: infer Parameters extends { path?: unknown; query?: unknown } };
}
  ? Parameters
  : never;

export type QueryOf<Path extends ReadPath> = NonNullable<ParametersOf<Path>['query']>;

/** A route that takes `asOf` must be given it, if only as undefined, so that no screen forgets the date. */
export type ReadParameters<Path extends ReadPath> = Pick<ParametersOf<Path>, 'path'> &
  ('asOf' extends keyof QueryOf<Path>
    ? { query: QueryOf<Path> & { asOf: string | undefined } }
    : Pick<ParametersOf<Path>, 'query'>);

export interface ReadOptions {
  enabled?: boolean;
  /** With `static`, not even a write has it read again. */
  staleTime?: number | 'static';
  gcTime?: number;
}

export type ListQuery<Item> = UseInfiniteQueryResult<{ items: Item[]; total: number }>;

const MAX_PAGE_SIZE = 1000;

interface UntypedParameters {
  path?: unknown;
  query?: unknown;
}

/** Reads a route of the campaign as the viewer. While the query changes, the last reply stays on screen. */
export function useRead<Path extends ReadPath>(
  path: Path,
  parameters: ReadParameters<Path>,
  options: ReadOptions = {},
): UseQueryResult<ReadData<Path>> {
  const scope = useCampaign();
  const queryKey = keyOf(scope, 'read', path, parameters);
  return useQuery({
    queryKey,
    queryFn: ({ signal }) => get<ReadData<Path>>(scope, path, parameters, signal),
    placeholderData: (data, query) => (isSameRoute(query?.queryKey, queryKey) ? data : undefined),
    ...options,
  });
}

/** Reads a list page by page. */
export function useList<Path extends ListPath>(
  path: Path,
  parameters: ReadParameters<Path>,
  options: ReadOptions = {},
): ListQuery<ItemOf<Path>> {
  const scope = useCampaign();
  const queryKey = keyOf(scope, 'list', path, parameters);
  const { query } = parameters as { query?: object };
  return useInfiniteQuery({
    queryKey,
    queryFn: ({ signal, pageParam: cursor }) =>
      get<List<ItemOf<Path>>>(scope, path, { ...parameters, query: { ...query, cursor } }, signal),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.nextCursor,
    select: joinPages,
    placeholderData: (data, last) => (isSameRoute(last?.queryKey, queryKey) ? data : undefined),
    ...options,
  });
}

/** Reads all the pages of a list as one, for a picture that would mislead with only some. */
export function useWholeList<Path extends ListPath>(
  path: Path,
  parameters: ReadParameters<Path>,
  options: ReadOptions = {},
): UseQueryResult<ReadData<Path>> {
  const scope = useCampaign();
  const queryKey = keyOf(scope, 'whole', path, parameters);
  const { query } = parameters as { query?: object };
  return useQuery({
    queryKey,
    queryFn: async ({ signal }) => {
      const getPage = (cursor?: string): Promise<List<unknown>> =>
        get(
          scope,
          path,
          { ...parameters, query: { ...query, limit: MAX_PAGE_SIZE, cursor } },
          signal,
        );
      const whole = await getPage();
      while (whole.nextCursor) {
        const { items, nextCursor } = await getPage(whole.nextCursor);
        whole.items.push(...items);
        whole.nextCursor = nextCursor;
      }
      return whole as ReadData<Path>;
    },
    placeholderData: (data, last) => (isSameRoute(last?.queryKey, queryKey) ? data : undefined),
    ...options,
  });
}

/** The start of the key of every query of this campaign and viewer. */
export function campaignKey({ campaign, as }: CampaignScope): QueryKey {
  return ['campaign', campaign.id, as];
}

/** Matches the campaign's reads and lists of a route, and of the routes under it. */
export function readsUnder(campaignId: string, route: ReadPath): QueryFilters {
  return {
    queryKey: ['campaign', campaignId],
    predicate: ({ queryKey: [, , , , own] }) => typeof own === 'string' && own.startsWith(route),
  };
}

function keyOf(
  scope: CampaignScope,
  kind: string,
  route: string,
  { path, query }: UntypedParameters,
): QueryKey {
  return [...campaignKey(scope), kind, route, path, query];
}

/** Whether two keys differ at most in their query, which is their last part. */
function isSameRoute(one: QueryKey | undefined, other: QueryKey): boolean {
  return isEqual(one?.slice(0, -1), other.slice(0, -1));
}

function get<Data>(
  { api }: CampaignScope,
  path: string,
  params: UntypedParameters,
  signal: AbortSignal,
): Promise<Data> {
  // The client's types cannot follow a path that is itself generic. The hooks' own types check it.
  const send = api.GET as (path: string, request: object) => Promise<Reply<Data>>;
  return read(send(path, { params, signal }));
}

export function joinPages<Item>({ pages }: InfiniteData<List<Item>>): {
  items: Item[];
  total: number;
} {
  return { items: pages.flatMap((page) => page.items), total: pages.at(-1)?.total ?? 0 };
}
