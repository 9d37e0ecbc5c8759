import type { ReactNode } from 'react';
import type { Schemas } from '../../../api/types';
import { useCampaign } from '../../../campaign/campaign-context';
import { CampaignLink } from '../../../campaign/links';
import { pathOf } from '../../../campaign/paths';
import { useList } from '../../../campaign/queries';
import { Annal, Annals } from '../../../components/annals';
import { Section } from '../../../components/page';
import { PagedList } from '../../../components/paged-list';
import { toLabel } from '../../../text/words';

export function BreachesSection({ character }: { character: Schemas['Character'] }): ReactNode {
  const { asOf } = useCampaign();
  const enabled = character.breaches.length > 0;
  const path = { character: character.id };
  const list = useList('/characters/{character}/breaches', { path, query: { asOf } }, { enabled });
  if (!enabled) return null;
  return (
    <Section title="Rules broken">
      <PagedList list={list} empty="They have broken no Rule.">
        {(breaches) => (
          <Annals>
            {breaches.map(({ id, kind, rule, date }) => (
              <Annal key={`${id} ${rule}`} when={date.label}>
                <CampaignLink to={pathOf({ type: kind, id })}>{toLabel(rule)}</CampaignLink>{' '}
                <span className="label">{toLabel(kind)}</span>
              </Annal>
            ))}
          </Annals>
        )}
      </PagedList>
    </Section>
  );
}
