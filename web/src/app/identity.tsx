import { useQuery } from '@tanstack/react-query';
import { createContext, use, useEffect, useState, type ReactNode } from 'react';
import { problemOf } from '../api/api-error';
import { read, serviceApi } from '../api/client';
import { IDENTITY_KEY } from '../api/query-client';
import type { Schemas } from '../api/types';
import { Loaded } from '../components/loaded';
import { restartHere } from './session';
import { claimTabStorage } from './storage';

export type Identity = Schemas['Identity'];

const IdentityContext = createContext<Identity | null>(null);

export function useIdentity(): Identity {
  const identity = use(IdentityContext);
  if (!identity) throw new Error('useIdentity needs an IdentityProvider.');
  return identity;
}

/** Names the holder of a key. The admin and a guest have no id. */
export function holderOf({ id, role }: Identity): string {
  return id ?? role;
}

async function fetchIdentity(): Promise<Identity> {
  const identity = await read(serviceApi.GET('/v1/me')).catch((error: unknown) => {
    // The refusal of a key that has ended removes its cookie, so the next request is a guest's.
    if (problemOf(error)?.status === 401) return read(serviceApi.GET('/v1/me'));
    throw error;
  });
  claimTabStorage(holderOf(identity));
  return identity;
}

export function IdentityProvider({ children }: { children: ReactNode }): ReactNode {
  const query = useQuery({ queryKey: IDENTITY_KEY, queryFn: fetchIdentity });
  return (
    <Loaded query={query}>
      {(identity) => <Provider identity={identity}>{children}</Provider>}
    </Loaded>
  );
}

/** Reloads the page if the key changes, so that nothing read with the former key stays in memory. */
function Provider({ identity, children }: { identity: Identity; children: ReactNode }): ReactNode {
  const rights = `${holderOf(identity)} ${identity.role}`;
  const [firstRights] = useState(rights);
  const hasChanged = rights !== firstRights;
  useEffect(() => {
    if (hasChanged) restartHere();
  }, [hasChanged]);
  return !hasChanged && <IdentityContext value={identity}>{children}</IdentityContext>;
}
