import { Button, Center } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ListQuery } from '../campaign/queries';
import { formatNumber } from '../text/words';
import { Loaded } from './loaded';
import { Empty } from './page';
import { ProblemNotice } from './problem-notice';

export interface PagedListProps<Item> {
  list: ListQuery<Item>;
  /** What to say if the list has no items. */
  empty: ReactNode;
  children: (items: Item[], total: number) => ReactNode;
}

/** Shows a list's states, and a button for its next page. */
export function PagedList<Item>({ list, empty, children }: PagedListProps<Item>): ReactNode {
  return (
    <Loaded query={list}>
      {({ items, total }) =>
        items.length === 0 ? (
          <Empty>{empty}</Empty>
        ) : (
          <>
            {children(items, total)}
            {list.isFetchNextPageError && <ProblemNotice error={list.error} />}
            {list.hasNextPage && (
              <Center mt="md">
                <Button
                  variant="default"
                  loading={list.isFetchingNextPage}
                  onClick={() => void list.fetchNextPage()}
                >
                  Show more ({formatNumber(total - items.length)} left)
                </Button>
              </Center>
            )}
          </>
        )
      }
    </Loaded>
  );
}
