import { useDocumentVisibility } from '@mantine/hooks';
import { useQueryClient, type QueryFilters } from '@tanstack/react-query';
import { debounce } from 'es-toolkit';
import { useEffect, useState } from 'react';
import { ApiError, isTemporary } from '../api/api-error';
import { campaignUrl } from '../api/client';
import type { Schemas } from '../api/types';
import { useCampaign } from './campaign-context';
import { readsUnder, type ReadPath } from './queries';

type Change = Schemas['FeedItem'];

/** One write sends several items, which this gathers into one refresh. */
const GATHER_MS = 50;
const RETRY_MS = 3000;
/** A script cannot see the stream's heartbeats, so a silent stream may be dead, and is replaced. */
const SILENCE_MS = 60_000;

/**
 * Reads the routes under `route` again whenever a record of this `type` changes, while the tab is visible.
 * They are also read each time that the stream opens, which covers whatever happened while it was closed.
 */
export function useLiveUpdates(type: Change['type'], route: ReadPath): { isLost: boolean } {
  const scope = useCampaign();
  const queryClient = useQueryClient();
  const isVisible = useDocumentVisibility() === 'visible';
  const [isLost, setLost] = useState(false);
  const { as, campaign } = scope;
  const campaignId = campaign.id;

  useEffect(() => {
    if (!isVisible) return;
    const query = new URLSearchParams({ after: 'now', ...(as && { as }) });
    const filters: QueryFilters = readsUnder(campaignId, route);
    return follow(`${campaignUrl(campaignId)}/changes?${query}`, type, setLost, async () => {
      // A first read that is under way may be older than the change, and invalidating would keep it.
      await queryClient.cancelQueries(filters);
      await queryClient.invalidateQueries(filters, { throwOnError: true });
    });
  }, [isVisible, campaignId, as, type, route, queryClient]);

  return { isLost };
}

/** Keeps a stream open until the returned function is called. */
function follow(
  url: string,
  type: Change['type'],
  setLost: (isLost: boolean) => void,
  refresh: () => Promise<void>,
): () => void {
  const stopped = new AbortController();
  const { signal } = stopped;
  let source: EventSource | undefined;
  let timer: number | undefined;

  const reconnectIn = (delay: number): void => {
    clearTimeout(timer);
    timer = window.setTimeout(connect, delay);
  };
  // The browser's own retry gives up for good at an error status, as from a proxy during a restart.
  const lose = (): void => {
    if (signal.aborted) return;
    source?.close();
    setLost(true);
    reconnectIn(RETRY_MS);
  };
  const refreshSoon = debounce(
    () =>
      void refresh().catch((error) => error instanceof ApiError && isTemporary(error) && lose()),
    GATHER_MS,
    { signal },
  );

  function connect(): void {
    source?.close();
    source = new EventSource(url);
    reconnectIn(SILENCE_MS);
    source.onerror = lose;
    source.onopen = () => {
      setLost(false);
      refreshSoon();
    };
    source.onmessage = ({ data }: MessageEvent<string>) => {
      reconnectIn(SILENCE_MS);
      if ((JSON.parse(data) as Change).type === type) refreshSoon();
    };
  }

  connect();
  addEventListener('online', connect, { signal });
  addEventListener('offline', lose, { signal });
  return () => {
    stopped.abort();
    clearTimeout(timer);
    source?.close();
  };
}
