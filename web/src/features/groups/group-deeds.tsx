import type { ReactNode } from 'react';
import { useCampaign } from '../../campaign/campaign-context';
import { CampaignLink, RecordLink } from '../../campaign/links';
import { pathOf } from '../../campaign/paths';
import { useList } from '../../campaign/queries';
import { Annal, Annals } from '../../components/annals';
import { Section } from '../../components/page';
import { PagedList } from '../../components/paged-list';
import { SecretMark } from '../../components/secret-mark';
import { DeedStamps, UncertainStamp } from '../deeds/deed-stamps';
import { describeEnd, titleOf } from '../deeds/deed-words';
import { HiddenPeople } from '../deeds/hidden-people';

const PAGE_SIZE = 15;

export function HeadsSection({ group }: { group: string }): ReactNode {
  const { asOf } = useCampaign();
  const list = useList('/beheadings', { query: { group, limit: PAGE_SIZE, asOf } });
  return (
    <Section title="Heads taken by members">
      <PagedList list={list} empty="No member has taken a head.">
        {(deeds) => (
          <Annals>
            {deeds.map((deed) => (
              <Annal key={deed.id} when={deed.date.label}>
                <CampaignLink to={pathOf({ type: deed.kind, id: deed.id })}>
                  {titleOf(deed)}
                </CampaignLink>{' '}
                <DeedStamps deed={deed} />
                <HiddenPeople people={[deed.victor, deed.victim]} />
              </Annal>
            ))}
          </Annals>
        )}
      </PagedList>
    </Section>
  );
}

export function DeathsSection({ group }: { group: string }): ReactNode {
  const { asOf } = useCampaign();
  const list = useList('/deaths', { query: { group, limit: PAGE_SIZE, asOf } });
  return (
    <Section title="Deaths of members">
      <PagedList list={list} empty="No member’s death is recorded.">
        {(deaths) => (
          <Annals>
            {deaths.map((death) => (
              <Annal key={`${death.id} ${death.character.id}`} when={death.date.label}>
                <RecordLink type="character" record={death.character} />{' '}
                <UncertainStamp of={death} /> <SecretMark of={death} />{' '}
                <SecretMark of={{ visibility: death.victorVisibility }} what="Killer" />
                <p className="faint">
                  {describeEnd(death)}
                  {death.killer && ', by '}
                  <RecordLink type="character" record={death.killer} />
                </p>
              </Annal>
            ))}
          </Annals>
        )}
      </PagedList>
    </Section>
  );
}
