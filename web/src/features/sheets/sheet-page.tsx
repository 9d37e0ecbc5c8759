import { Button } from '@mantine/core';
import { upperFirst } from 'es-toolkit';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useCampaign } from '../../campaign/campaign-context';
import { CampaignLink } from '../../campaign/links';
import { pathOf } from '../../campaign/paths';
import { useList, useRead } from '../../campaign/queries';
import { usePathParameter } from '../../campaign/use-path-parameter';
import { Annal, Annals } from '../../components/annals';
import { LoadedPage } from '../../components/loaded-page';
import { Empty, Page, Section } from '../../components/page';
import { PagedList } from '../../components/paged-list';
import { SecretMark } from '../../components/secret-mark';
import { titleOf } from '../deeds/deed-words';
import { Steps } from '../deeds/steps';
import { useRuleset } from '../rulesets/use-ruleset';
import { Sheet, type SheetProps } from './sheet-section';

const PAGE_SIZE = 10;

export default function SheetPage(): ReactNode {
  const { asOf, campaign, may } = useCampaign();
  const path = { character: usePathParameter('character') };
  const query = useRead('/characters/{character}', { path, query: { asOf } });
  const hasActions = Boolean(useRuleset(campaign.ruleset).data?.actions.length);
  return (
    <LoadedPage query={query}>
      {(character) => (
        <Page
          title={character.name}
          label={
            <>
              Character sheet <SecretMark of={character} />
            </>
          }
          actions={
            <>
              <Button
                variant="default"
                component={CampaignLink}
                to={pathOf({ type: 'character', ...character })}
              >
                Dossier
              </Button>
              <Button variant="default" component={Link} to={`/rulesets/${campaign.ruleset}`}>
                Rulebook
              </Button>
            </>
          }
        >
          <Section title="Sheet">
            <Sheet character={character} />
          </Section>
          {character.sheet && hasActions && (
            <Section title="Actions">
              <Deeds character={character} kind="action" empty="No action is on record." />
            </Section>
          )}
          {character.sheet && (
            <Section title="Adjustments">
              {campaign.openSheets || may.seesSecrets ? (
                <Deeds
                  character={character}
                  kind="adjustment"
                  empty="No adjustment is on record."
                />
              ) : (
                <Empty>
                  Sheets are closed, so only the Storyteller reads the adjustments. The sheet above
                  counts them.
                </Empty>
              )}
            </Section>
          )}
        </Page>
      )}
    </LoadedPage>
  );
}

function Deeds({
  character,
  kind,
  empty,
}: SheetProps & { kind: 'action' | 'adjustment'; empty: string }): ReactNode {
  const { asOf } = useCampaign();
  const list = useList('/deeds', {
    query: { asOf, character: character.id, kind, sort: '-date', limit: PAGE_SIZE },
  });
  return (
    <PagedList list={list} empty={empty}>
      {(deeds) => (
        <Annals>
          {deeds.map((deed) => (
            <Annal key={deed.id} when={deed.date.label}>
              <CampaignLink to={pathOf({ type: deed.kind, id: deed.id })}>
                {deed.kind === 'adjustment' ? upperFirst(deed.reason) : titleOf(deed)}
              </CampaignLink>{' '}
              <SecretMark of={deed} />
              <Steps steps={deed.verdict?.steps ?? []} rolls={deed.verdict?.rolls} />
            </Annal>
          ))}
        </Annals>
      )}
    </PagedList>
  );
}
