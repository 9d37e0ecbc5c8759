import { Button, Center, Loader } from '@mantine/core';
import type { ReactNode } from 'react';
import { isTemporary } from '../api/api-error';
import { ProblemNotice } from './problem-notice';

export interface Loadable<Data> {
  data: Data | undefined;
  error: Error | null;
  refetch: () => Promise<unknown>;
}

export interface LoadedProps<Data> {
  query: Loadable<Data>;
  children: (data: Data) => ReactNode;
}

/** Shows a query's loading or failed state, or else its data. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  const error = blockingError(query);
  if (error) return <LoadFailure error={error} retry={query.refetch} />;
  return query.data === undefined ? <Loading /> : children(query.data);
}

/** Data stays through a dropped connection, with any form on it, but not once it is refused. */
export function blockingError({ data, error }: Loadable<unknown>): Error | null {
  return data === undefined || !isTemporary(error) ? error : null;
}

export function Loading(): ReactNode {
  return (
    <Center py="xl" role="status" aria-label="Loading" data-loading>
      <Loader type="dots" />
    </Center>
  );
}

export function LoadFailure({
  error,
  retry,
}: {
  error: Error;
  retry: () => Promise<unknown>;
}): ReactNode {
  return (
    <ProblemNotice error={error} title="This could not be loaded">
      {isTemporary(error) && (
        <Button variant="default" mt="xs" onClick={() => void retry()}>
          Try again
        </Button>
      )}
    </ProblemNotice>
  );
}
