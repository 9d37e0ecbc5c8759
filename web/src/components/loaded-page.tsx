import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { problemOf } from '../api/api-error';
import { useIdentity } from '../app/identity';
import { useSetParameters, useView } from '../campaign/view';
import { blockingError, Loaded, LoadFailure, type LoadedProps } from './loaded';
import { Page } from './page';

/** `Loaded` for the query that a whole page depends on, so that a failure is a page too. */
export function LoadedPage<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  const error = blockingError(query);
  if (!error) return <Loaded query={query}>{children}</Loaded>;
  const status = problemOf(error)?.status;
  if (status === 401 || status === 403 || status === 404) return <NotFound />;
  return (
    <Page title="This page could not be shown" actions={<LeaveView />}>
      <LoadFailure error={error} retry={query.refetch} />
    </Page>
  );
}

/** What is hidden answers as what does not exist, so one page serves for both. */
export function NotFound(): ReactNode {
  const { role } = useIdentity();
  const { pathname, search } = useLocation();
  return (
    <Page title="Not in the archive" actions={<LeaveView />}>
      <p className="lede">There is nothing at this address that you may read.</p>
      <p>
        {role === 'guest' && (
          <>
            <Link to="/sign-in" state={{ from: pathname + search }}>
              Sign in
            </Link>
            {' · '}
          </>
        )}
        <Link to="/">All campaigns</Link>
      </p>
    </Page>
  );
}

/** The date or the reader in the address may be the cause of a failure. */
function LeaveView(): ReactNode {
  const { as, asOf } = useView();
  const setParameters = useSetParameters();
  if (!as && !asOf) return null;
  return (
    <Button variant="default" onClick={() => setParameters({ as: null, asOf: null })}>
      {as ? 'Try as yourself' : 'Try without the date'}
    </Button>
  );
}
