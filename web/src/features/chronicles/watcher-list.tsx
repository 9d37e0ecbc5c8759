import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { RecordLink } from '../../campaign/links';
import { SecretMark } from '../../components/secret-mark';
import { formatPeriod } from '../../text/words';

/** A chronicle's Watchers, without those who are assigned after the chosen date. */
export function WatcherList({ watchers }: Pick<Schemas['Chronicle'], 'watchers'>): ReactNode {
  const shown = watchers.filter(({ tense }) => tense !== 'future');
  if (shown.length === 0) return <span className="faint">Nobody is assigned.</span>;
  return shown.map((one, index) => (
    <p key={index} style={{ marginBlock: '0.2rem' }}>
      {one.tense === 'past' && 'Formerly '}
      <RecordLink type="character" record={one.character} />{' '}
      <span className="faint">{formatPeriod(one.from, one.to)}</span> <SecretMark of={one} />
    </p>
  ));
}
