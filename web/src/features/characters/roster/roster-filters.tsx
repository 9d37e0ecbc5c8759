import { omit } from 'es-toolkit';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import type { QueryOf } from '../../../campaign/queries';
import { Filters, SelectFilter, TextFilter } from '../../../components/filters';
import { Loading } from '../../../components/loaded';
import { KINDS, STATUSES } from '../character-words';
import classes from './roster.module.css';

const RarerFilters = lazy(() => import('./rarer-filters'));

export const RARER_FILTERS = [
  'group',
  'met',
  'relatedTo',
  'outlivedBy',
  'place',
  'during',
  'bornFrom',
  'bornTo',
  'killer',
  'cause',
  'breach',
  'uncertain',
  'tag',
  'visibility',
] as const;

const ORDERS = {
  '': 'By name',
  '-name': 'By name, from Z',
  '-heads': 'Most heads',
  '-carries': 'Most Quickenings',
  '-age': 'Oldest',
  age: 'Youngest',
  date: 'Earliest born',
  '-date': 'Latest born',
  '-entry': 'Newest files',
  entry: 'Oldest files',
  heads: 'Fewest heads',
  carries: 'Fewest Quickenings',
};

export function RosterFilters({ filters }: { filters: QueryOf<'/characters'> }): ReactNode {
  const inUse = RARER_FILTERS.filter((name) => name in filters).length;
  const [isOpen, setOpen] = useState(inUse > 0);
  return (
    <div className={classes.filters}>
      <Filters others={omit(filters, ['q', 'kind', 'status', 'sort', ...RARER_FILTERS])}>
        <TextFilter label="Name or other name" />
        <SelectFilter name="kind" label="Kind" options={{ '': 'Any', ...KINDS }} />
        <SelectFilter name="status" label="Status" options={{ '': 'Any', ...STATUSES }} />
        <SelectFilter name="sort" label="Order" options={ORDERS} />
      </Filters>
      <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>More filters{inUse > 0 && ` (${inUse} in use)`}</summary>
        <Suspense fallback={<Loading />}>{isOpen && <RarerFilters />}</Suspense>
      </details>
    </div>
  );
}
