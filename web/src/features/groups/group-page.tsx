import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { CampaignLink } from '../../campaign/links';
import { useList, useRead } from '../../campaign/queries';
import { usePathParameter } from '../../campaign/use-path-parameter';
import { AnnotationFacts } from '../../components/annotations';
import { Backlinks } from '../../components/backlinks';
import { Fact, Facts } from '../../components/facts';
import { LoadedPage } from '../../components/loaded-page';
import { Columns, Page, Section } from '../../components/page';
import { SecretMark } from '../../components/secret-mark';
import { Prose } from '../../prose/prose';
import { StorytellerNotes } from '../../prose/storyteller-notes';
import { GroupActions } from './group-actions';
import { DeathsSection, HeadsSection } from './group-deeds';
import { describeSize } from './members';
import { MembersSection } from './members-section';

type Group = Schemas['Group'];

export default function GroupPage(): ReactNode {
  const { asOf } = useCampaign();
  const path = { group: usePathParameter('group') };
  const query = useRead('/groups/{group}', { path, query: { asOf } });
  return (
    <LoadedPage query={query}>{(group) => <GroupView key={group.id} group={group} />}</LoadedPage>
  );
}

function GroupView({ group }: { group: Group }): ReactNode {
  const { asOf, may } = useCampaign();
  const path = { group: group.id };
  const backlinks = useList('/groups/{group}/backlinks', { path, query: { asOf } });
  return (
    <Page
      title={group.name}
      label={
        <>
          Group <SecretMark of={group} />
        </>
      }
      actions={may.manage && <GroupActions group={group} />}
    >
      <Columns aside={<GroupFacts group={group} />}>
        {group.description && (
          <Section title="Description">
            <Prose of={group} field="description" />
          </Section>
        )}
        <StorytellerNotes of={group} />
        <MembersSection group={group} />
        <HeadsSection group={group.id} />
        <DeathsSection group={group.id} />
        <Backlinks list={backlinks} />
      </Columns>
    </Page>
  );
}

function GroupFacts({ group }: { group: Group }): ReactNode {
  const { asOf } = useCampaign();
  const filter = `?group=${encodeURIComponent(group.slug)}`;
  return (
    <Facts>
      <Fact label={asOf ? 'Size at this date' : 'Size, past and present'}>
        {describeSize(group)}
      </Fact>
      <Fact label="See its members">
        {group.memberCount > 0 && (
          <>
            <CampaignLink to={`characters${filter}`}>In the roster</CampaignLink>
            {' or '}
            <CampaignLink to={`story-events${filter}`}>in story events</CampaignLink>
          </>
        )}
      </Fact>
      <AnnotationFacts of={group} list="groups" />
    </Facts>
  );
}
