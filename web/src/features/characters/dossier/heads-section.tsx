import type { ReactNode } from 'react';
import type { Schemas } from '../../../api/types';
import { useCampaign } from '../../../campaign/campaign-context';
import { useList } from '../../../campaign/queries';
import { Section } from '../../../components/page';
import { PagedList } from '../../../components/paged-list';
import { SecretMark } from '../../../components/secret-mark';
import { Stamp } from '../../../components/stamp';
import { PEOPLE_PER_PAGE, PersonList } from '../person-list';
import { DateAndPlace } from './date-and-place';

export function HeadsSection({ character }: { character: Schemas['Character'] }): ReactNode {
  const { asOf } = useCampaign();
  const query = { victor: character.id, limit: PEOPLE_PER_PAGE, asOf };
  const list = useList('/beheadings', { query });
  if (character.heads === 0 && !list.data?.total) return null;
  return (
    <Section title="Heads taken">
      <PagedList list={list} empty="None of their kills was a beheading.">
        {(beheadings) => (
          <PersonList items={beheadings} personOf={({ victim }) => victim}>
            {(beheading) => (
              <>
                <div>
                  <DateAndPlace type="beheading" of={beheading} />
                </div>
                {beheading.holyGround && <Stamp tone="grave">Holy ground</Stamp>}{' '}
                <SecretMark of={beheading} what="Beheading" />{' '}
                <SecretMark
                  of={{ ...beheading, visibility: beheading.victorVisibility }}
                  what="Victor"
                />
              </>
            )}
          </PersonList>
        )}
      </PagedList>
    </Section>
  );
}
