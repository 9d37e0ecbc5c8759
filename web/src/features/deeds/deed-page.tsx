import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { CampaignLink } from '../../campaign/links';
import { pathOf } from '../../campaign/paths';
import { useRead } from '../../campaign/queries';
import { usePathParameter } from '../../campaign/use-path-parameter';
import { LoadedPage } from '../../components/loaded-page';
import { Columns, Page, Section } from '../../components/page';
import { ToComeNotice } from '../../components/to-come-notice';
import { Prose } from '../../prose/prose';
import { DeathReports } from '../reports/death-reports';
import { DeedActions } from './deed-actions';
import { DeedFacts } from './deed-facts';
import { DeedStamps } from './deed-stamps';
import { DEED_KINDS, titleOf } from './deed-words';
import { HiddenPeople } from './hidden-people';
import { Verdict } from './verdict';

type Deed = Schemas['Deed'];

/** The page of any deed, a beheading included. */
export default function DeedPage(): ReactNode {
  const query = useRead('/deeds/{deed}', { path: { deed: usePathParameter('deed') } });
  return <LoadedPage query={query}>{(deed) => <DeedView deed={deed} />}</LoadedPage>;
}

function DeedView({ deed }: { deed: Deed }): ReactNode {
  const { may } = useCampaign();
  const people = deed.ages.map(({ character }) => character);
  return (
    <Page
      title={titleOf(deed)}
      label={
        <>
          {DEED_KINDS[deed.kind]} <DeedStamps deed={deed} />
          <HiddenPeople people={people} />
        </>
      }
      actions={may.manage && <DeedActions deed={deed} />}
    >
      <ToComeNotice date={deed.placedAt} />
      <Columns aside={<DeedFacts deed={deed} />}>
        {deed.notes && (
          <Section title="What happened">
            <Prose of={deed} field="notes" />
          </Section>
        )}
        <Section title="Verdict" actions={deed.kind === 'beheading' && <DuelLink id={deed.id} />}>
          <Verdict deed={deed} />
        </Section>
        {deed.kind === 'beheading' && <DeathReports victim={deed.victim} />}
        {deed.kind === 'death' && <DeathReports victim={deed.character} />}
      </Columns>
    </Page>
  );
}

/** Links to the duel that ended in this beheading, if there was one. */
function DuelLink({ id }: { id: string }): ReactNode {
  const duel = useRead('/duels', { query: { beheading: id, asOf: undefined } }).data?.items[0];
  if (!duel) return null;
  return (
    <CampaignLink to={pathOf({ type: 'duel', id: duel.id })}>The duel, round by round</CampaignLink>
  );
}
