import { useEffect, type ReactNode } from 'react';
import type { Schemas } from '../../../api/types';
import type { ListQuery } from '../../../campaign/queries';
import { RosterCard } from './roster-card';
import classes from './roster.module.css';
import { useVirtualGrid } from './use-virtual-grid';

type Character = Schemas['Character'];

export interface RosterGridProps {
  list: ListQuery<Character>;
  characters: Character[];
  total: number;
}

/** The next page is asked for when this few characters are left below the window. */
const FETCH_AHEAD = 60;

/** Renders only the cards near the window, and reads more of the list as its end comes near. */
export function RosterGrid({ list, characters, total }: RosterGridProps): ReactNode {
  const { container, columns, height, rows, measure, onFocusItem } = useVirtualGrid(
    characters.length,
  );

  const { hasNextPage, isFetching, isError, isPlaceholderData, fetchNextPage } = list;
  const isNearEnd = (rows.at(-1)?.index ?? 0) * columns >= characters.length - FETCH_AHEAD;
  const wantsMore = isNearEnd && hasNextPage && !isFetching && !isError && !isPlaceholderData;
  useEffect(() => {
    if (wantsMore) void fetchNextPage();
  }, [wantsMore, fetchNextPage, characters.length]);

  return (
    <div
      ref={container}
      role="list"
      aria-label="Characters"
      aria-busy={isPlaceholderData}
      data-loading={isPlaceholderData || undefined}
      className={classes.grid}
      style={{ height }}
    >
      {rows.map(({ index, top }) => (
        <div
          key={index}
          ref={measure}
          data-index={index}
          className={classes.row}
          style={{ top, gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}
        >
          {characters.slice(index * columns, (index + 1) * columns).map((character, column) => (
            <div
              key={character.id}
              role="listitem"
              aria-posinset={index * columns + column + 1}
              aria-setsize={total}
              className={`card ${classes.card}`}
              data-status={character.status}
              onFocus={() => onFocusItem(index * columns + column)}
            >
              <RosterCard character={character} />
            </div>
          ))}
        </div>
      ))}
    </div>
  );
}
