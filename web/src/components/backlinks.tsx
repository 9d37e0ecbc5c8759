import type { ReactNode } from 'react';
import type { Schemas } from '../api/types';
import { CampaignLink } from '../campaign/links';
import { pathOf } from '../campaign/paths';
import type { ListQuery } from '../campaign/queries';
import { toLabel } from '../text/words';
import { Section } from './page';
import { PagedList } from './paged-list';
import { SecretMark } from './secret-mark';

/** The texts that link to a record. The section is left out until there is one. */
export function Backlinks({ list }: { list: ListQuery<Schemas['Backlink']> }): ReactNode {
  if (!list.error && !list.data?.total) return null;
  return (
    <Section title="Linked from">
      <PagedList list={list} empty="Nothing links here.">
        {(links) => (
          <ul className="rows">
            {links.map((link) => (
              <li key={link.id}>
                <CampaignLink to={pathOf(link)}>{link.title}</CampaignLink>{' '}
                <span className="label">{toLabel(link.type)}</span> <SecretMark of={link} />
              </li>
            ))}
          </ul>
        )}
      </PagedList>
    </Section>
  );
}
