import type { ReactNode } from 'react';
import type { Schemas } from '../../../api/types';
import { CampaignLink, RecordLink } from '../../../campaign/links';
import { pathOf } from '../../../campaign/paths';

export interface DateAndPlaceProps {
  /** The kind of deed. */
  type: string;
  of: Pick<Schemas['Beheading'], 'id' | 'date' | 'place' | 'uncertain'>;
}

/** When and where a deed was done. The date leads to the deed. */
export function DateAndPlace({ type, of }: DateAndPlaceProps): ReactNode {
  return (
    <>
      <CampaignLink to={pathOf({ type, id: of.id })}>{of.date.label}</CampaignLink>
      {of.place && ', '}
      <RecordLink type="place" record={of.place} />
      {of.uncertain && <span className="faint"> (perhaps not yet)</span>}
    </>
  );
}
