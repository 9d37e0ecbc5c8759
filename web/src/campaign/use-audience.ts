import { useQuery } from '@tanstack/react-query';
import DataLoader from 'dataloader';
import { read, type CampaignClient } from '../api/client';
import type { Visibility } from '../api/types';
import { useCampaign } from './campaign-context';
import { campaignKey } from './queries';

const loaders = new WeakMap<CampaignClient, DataLoader<string, Visibility>>();

/**
 * Who sees a record, deed or duel in the end, since a public deed is hidden with its people and a
 * reference does not say. Only the Storyteller is told. Those that a page asks about together share a request.
 */
export function useAudience(id: string | undefined): Visibility {
  const scope = useCampaign();
  const query = useQuery({
    queryKey: [...campaignKey(scope), 'audience', id],
    queryFn: () => loaderOf(scope.api).load(id as string),
    enabled: id !== undefined && scope.may.seesSecrets,
  });
  return query.data ?? 'public';
}

function loaderOf(api: CampaignClient): DataLoader<string, Visibility> {
  const loader =
    loaders.get(api) ??
    new DataLoader((ids) => fetchAudiences(api, [...ids]), { cache: false, maxBatchSize: 100 });
  loaders.set(api, loader);
  return loader;
}

async function fetchAudiences(api: CampaignClient, ids: string[]): Promise<Visibility[]> {
  const { audiences } = await read(api.GET('/audiences', { params: { query: { ids } } }));
  const levels = new Map(audiences.map(({ id, visibility }) => [id, visibility]));
  return ids.map((id) => levels.get(id) ?? 'public');
}
