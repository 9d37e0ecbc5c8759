import { omit } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import { useCampaign } from '../../campaign/campaign-context';
import { Filters, SelectFilter } from '../../components/filters';
import { DateFilter, RecordFilter } from '../../components/record-filter';
import { AUDIENCES } from '../../fields/secrecy-fields';
import classes from './deed-list.module.css';

/** The filters that the lists of beheadings and of deaths share. */
export const DEED_FILTERS = ['character', 'place', 'group', 'from', 'to', 'during'] as const;

const SORTS = {
  '': 'Earliest first',
  '-date': 'Latest first',
  '-entry': 'Last entered first',
  entry: 'First entered first',
};

export interface DeedFiltersProps {
  /** Those that are set. */
  filters: Record<string, unknown>;
  /** The names of those that `children` control. */
  own: readonly string[];
  /** The label of the filter by group. */
  group: string;
  children: ReactNode;
}

export function DeedFilters({ filters, own, group, children }: DeedFiltersProps): ReactNode {
  const { may } = useCampaign();
  const folded = [...own, 'group', 'from', 'to', ...(may.seesSecrets ? ['visibility'] : [])];
  const [startsOpen] = useState(folded.some((name) => name in filters));
  return (
    <Filters others={omit(filters, [...folded, 'character', 'place', 'sort'])}>
      <RecordFilter name="character" type="character" label="Involving" />
      <RecordFilter name="place" type="place" label="Place" />
      <SelectFilter name="sort" label="Order" options={SORTS} />
      <details className={classes.moreFilters} open={startsOpen}>
        <summary>More filters</summary>
        <div>
          {children}
          <RecordFilter name="group" type="group" label={group} />
          <DateFilter name="from" label="From" />
          <DateFilter name="to" label="Until" />
          {may.seesSecrets && (
            <SelectFilter name="visibility" label="Seen by" options={{ '': 'Any', ...AUDIENCES }} />
          )}
        </div>
      </details>
    </Filters>
  );
}

export function ListCount({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className={`label ${classes.count}`} role="status">
      {children}
    </p>
  );
}
