import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { CampaignLink } from '../../campaign/links';
import { pathOf } from '../../campaign/paths';
import { useList } from '../../campaign/queries';
import { lazyExport } from '../../components/lazy-export';
import { Section } from '../../components/page';
import { PagedList } from '../../components/paged-list';
import { PeriodNote } from '../../components/period';
import { DialogButton } from '../../forms/dialog';
import { Prose } from '../../prose/prose';
import { PEOPLE_PER_PAGE, PersonList } from '../characters/person-list';
import { describeOther } from './relationship-words';

const NewRelationshipForm = lazyExport(() => import('./relationship-forms'), 'NewRelationshipForm');

/** A character's relationships. Each leads to its own page, where it is changed. */
export function RelationshipsSection({
  character,
}: {
  character: Schemas['Character'];
}): ReactNode {
  const { asOf, may } = useCampaign();
  const list = useList('/characters/{character}/relationships', {
    path: { character: character.id },
    query: { sort: 'date', limit: PEOPLE_PER_PAGE, asOf },
  });
  if (!may.manage && list.data?.total === 0) return null;
  return (
    <Section
      title="Relationships"
      actions={
        may.manage && (
          <DialogButton
            id="new relationship"
            title="Add a relationship"
            button={{ size: 'compact-md' }}
          >
            <NewRelationshipForm character={character} />
          </DialogButton>
        )
      }
    >
      <PagedList
        list={list}
        empty={asOf ? 'None held on that date.' : 'No friend, foe or kin is on record.'}
      >
        {(relationships) => (
          <PersonList items={relationships} personOf={({ other }) => other}>
            {(one) => (
              <>
                <CampaignLink to={pathOf({ type: 'relationship', id: one.id })} className="faint">
                  {describeOther(one)}
                </CampaignLink>{' '}
                <PeriodNote of={one} />
                <Prose of={one} field="notes" />
              </>
            )}
          </PersonList>
        )}
      </PagedList>
    </Section>
  );
}
