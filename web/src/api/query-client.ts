import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { isTemporary, problemOf } from './api-error';

export const IDENTITY_KEY = ['identity'];

/** A 401 may mean that the key has ended, which only asking for the identity again can tell. */
function checkIdentity(error: Error): void {
  if (problemOf(error)?.status === 401)
    void queryClient.invalidateQueries({ queryKey: IDENTITY_KEY }, { cancelRefetch: false });
}

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: checkIdentity }),
  mutationCache: new MutationCache({ onError: checkIdentity }),
  // The service may be on this machine or network, so the browser's being offline says nothing.
  defaultOptions: {
    queries: {
      networkMode: 'always',
      refetchOnReconnect: true,
      staleTime: 5000,
      retry: (failures, error) => failures < 1 && isTemporary(error),
    },
    mutations: { networkMode: 'always' },
  },
});
