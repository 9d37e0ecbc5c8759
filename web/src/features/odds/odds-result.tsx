import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { isTemporary, problemOf } from '../../api/api-error';
import { Loaded } from '../../components/loaded';
import { Empty } from '../../components/page';

export interface OddsResultProps<Data> {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

/** `Loaded`, for odds. A refusal, as for a fighter who is dead, is a reason and not a failure. */
export function OddsResult<Data>({ query, children }: OddsResultProps<Data>): ReactNode {
  const { error } = query;
  if (!error || isTemporary(error)) return <Loaded query={query}>{children}</Loaded>;
  return <Empty>There are no odds. {problemOf(error)?.errors?.[0]?.detail ?? error.message}</Empty>;
}
