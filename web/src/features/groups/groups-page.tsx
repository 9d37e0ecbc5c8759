import { omit } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { RecordLink, RecordLinks } from '../../campaign/links';
import { useList } from '../../campaign/queries';
import { useListParameters } from '../../campaign/use-list-parameters';
import { Filters, TextFilter } from '../../components/filters';
import { lazyExport } from '../../components/lazy-export';
import { Page } from '../../components/page';
import { PagedList } from '../../components/paged-list';
import { RecordFilter } from '../../components/record-filter';
import { SecretMark } from '../../components/secret-mark';
import { DialogButton } from '../../forms/dialog';
import { toExcerpt } from '../deeds/deed-words';
import { describeSize, firstOpenMembers } from './members';

const NewGroupForm = lazyExport(() => import('./group-forms'), 'NewGroupForm');

const NAMES_ON_CARD = 4;

export default function GroupsPage(): ReactNode {
  const { asOf, may } = useCampaign();
  const filters = useListParameters<'/groups'>(['q', 'character']);
  const groups = useList('/groups', { query: { sort: 'name', ...filters, asOf } });
  const isFiltered = Object.keys(omit(filters, ['sort', 'limit'])).length > 0;
  const hint = may.manage ? ' Add a clan, an order or a company with “New group”.' : '';
  return (
    <Page
      title="Groups"
      actions={
        may.manage && (
          <DialogButton id="new group" title="New group" button={{ variant: 'filled' }}>
            <NewGroupForm />
          </DialogButton>
        )
      }
    >
      <Filters others={omit(filters, ['q', 'character'])}>
        <TextFilter label="Name" />
        <RecordFilter name="character" type="character" label="Member" />
      </Filters>
      <PagedList
        list={groups}
        empty={isFiltered ? 'No group matches.' : `There are no groups yet.${hint}`}
      >
        {(items) => (
          <ul className="cards">
            {items.map((group) => (
              <GroupCard key={group.id} group={group} />
            ))}
          </ul>
        )}
      </PagedList>
    </Page>
  );
}

function GroupCard({ group }: { group: Schemas['Group'] }): ReactNode {
  const named = firstOpenMembers(group.members, NAMES_ON_CARD);
  return (
    <li className="card">
      <h2>
        <RecordLink type="group" record={group} />
      </h2>
      <p>
        <span className="label">{describeSize(group)}</span> <SecretMark of={group} />
      </p>
      {group.description && <p>{toExcerpt(group.description)}</p>}
      {named.length > 0 && (
        <p className="faint">
          <RecordLinks type="character" records={named} />
          {group.memberCount > named.length && ' and more'}
        </p>
      )}
    </li>
  );
}
