import type { ReactNode } from 'react';
import type { Schemas } from '../../../api/types';
import { useCampaign } from '../../../campaign/campaign-context';
import { CampaignLink, RecordLink } from '../../../campaign/links';
import { pathOf } from '../../../campaign/paths';
import { useList } from '../../../campaign/queries';
import { Section } from '../../../components/page';
import { PagedList } from '../../../components/paged-list';
import { SecretMark } from '../../../components/secret-mark';

/** The entries that mention a character. The section is left out until there is one. */
export function MentionsSection({ character }: { character: Schemas['Character'] }): ReactNode {
  const { asOf } = useCampaign();
  const path = { character: character.id };
  const list = useList('/characters/{character}/mentions', { path, query: { limit: 10, asOf } });
  if (!list.error && !list.data?.total) return null;
  return (
    <Section title="Mentioned in">
      <PagedList list={list} empty="No entry mentions them.">
        {(entries) => (
          <ul className="rows">
            {entries.map((entry) => {
              const mention = entry.secretMentions.find((one) => one.character.id === character.id);
              return (
                <li key={entry.id}>
                  <CampaignLink to={pathOf({ type: 'entry', id: entry.id })}>
                    {entry.title}
                  </CampaignLink>{' '}
                  <span className="faint">
                    in the {entry.chronicle ? 'chronicle' : 'diary'} of{' '}
                    <RecordLink type="character" record={entry.subject} />
                    {entry.date && `, ${entry.date.label}`}
                  </span>{' '}
                  <SecretMark of={entry} /> {mention && <SecretMark of={mention} what="Mention" />}
                </li>
              );
            })}
          </ul>
        )}
      </PagedList>
    </Section>
  );
}
