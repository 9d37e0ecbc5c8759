import type { ReactNode } from 'react';
import { CampaignLink, RecordLink, RecordLinks } from '../../campaign/links';
import { pathOf } from '../../campaign/paths';
import { AnnotationFacts } from '../../components/annotations';
import { Fact, Facts } from '../../components/facts';
import { STAKES, type Duel } from './duel-words';

export function DuelFacts({ duel }: { duel: Duel }): ReactNode {
  const { date, place, stakes, refereed, ownDice, adjustments } = duel;
  return (
    <Facts>
      <Fact label="Date">{date.label}</Fact>
      <Fact label="Place">{place && <RecordLink type="place" record={place} />}</Fact>
      <Fact label="Stakes">{STAKES[stakes]}</Fact>
      <Fact label="Judged by">{refereed ? 'The server' : 'The table'}</Fact>
      <Fact label="Real dice">
        {ownDice.length > 0 && <RecordLinks type="character" records={ownDice} />}
      </Fact>
      <Fact label="Wounds and spending">
        {adjustments.map((id, index) => (
          <div key={id}>
            <CampaignLink to={pathOf({ type: 'adjustment', id })}>
              {adjustments.length > 1 ? `Change to a sheet, ${index + 1}` : 'Change to a sheet'}
            </CampaignLink>
          </div>
        ))}
      </Fact>
      <AnnotationFacts of={duel} list="duels" />
    </Facts>
  );
}
