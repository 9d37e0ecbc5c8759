import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { read, serviceApi } from '../../api/client';
import type { Schemas } from '../../api/types';
import { holderOf, useIdentity } from '../../app/identity';

export type Ruleset = Schemas['Ruleset'];
export type Offer = Schemas['Offer'];

/** A rulebook, as the reader's key may see it. It changes only when the service restarts. */
export function useRuleset(id: string): UseQueryResult<Ruleset> {
  return useQuery({
    queryKey: ['ruleset', id, holderOf(useIdentity())],
    queryFn: () =>
      read(serviceApi.GET('/v1/rulesets/{ruleset}', { params: { path: { ruleset: id } } })),
    staleTime: 'static',
  });
}
