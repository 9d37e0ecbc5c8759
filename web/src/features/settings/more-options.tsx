import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ListQuery } from '../../campaign/queries';
import { LoadFailure } from '../../components/loaded';

/** Stands below a select whose options are a list: it shows the list's failure, or adds its next page. */
export function MoreOptions({
  list,
  label,
}: {
  list: ListQuery<unknown>;
  label: string;
}): ReactNode {
  if (list.error) return <LoadFailure error={list.error} retry={list.refetch} />;
  return (
    list.hasNextPage && (
      <div>
        <Button
          variant="default"
          size="compact-md"
          loading={list.isFetchingNextPage}
          onClick={() => void list.fetchNextPage()}
        >
          {label}
        </Button>
      </div>
    )
  );
}
