import { Button, Center } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { formatNumber } from '../text/words';

export interface GrowingListProps<Item> {
  items: readonly Item[];
  /** How many it shows at first. Each press of its button doubles them. */
  step: number;
  /** Renders an `<li>`. */
  children: (item: Item) => ReactNode;
}

/** Ruled rows for a long list that is loaded whole. */
export function GrowingList<Item>({ items, step, children }: GrowingListProps<Item>): ReactNode {
  const { shown, moreButton } = useGrowingList(items, step);
  return (
    <>
      <ul className="rows">{shown.map(children)}</ul>
      {moreButton}
    </>
  );
}

/** The items to show so far, and the button that shows more. */
export function useGrowingList<Item>(
  items: readonly Item[],
  step: number,
): { shown: Item[]; moreButton: ReactNode } {
  const [length, setLength] = useState(step);
  const moreButton = items.length > length && (
    <Center mt="md">
      <Button variant="default" onClick={() => setLength(length * 2)}>
        Show more ({formatNumber(items.length - length)} left)
      </Button>
    </Center>
  );
  return { shown: items.slice(0, length), moreButton };
}
