import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { RecordLink } from '../../campaign/links';
import { PeriodNote } from '../../components/period';
import { hasBegun } from '../../text/describe-period';

/** A chronicle's Watchers, without those who are assigned after the chosen date. */
export function WatcherList({ watchers }: Pick<Schemas['Chronicle'], 'watchers'>): ReactNode {
  const shown = watchers.filter(hasBegun);
  if (shown.length === 0) return <span className="faint">Nobody is assigned.</span>;
  return shown.map((one, index) => (
    <p key={index} style={{ marginBlock: '0.2rem' }}>
      <RecordLink type="character" record={one.character} /> <PeriodNote of={one} />
    </p>
  ));
}
