import { lazy, Suspense, type ReactNode } from 'react';
import type { Schemas } from '../../../api/types';
import { useCampaign } from '../../../campaign/campaign-context';
import { useList, useRead } from '../../../campaign/queries';
import { usePathParameter } from '../../../campaign/use-path-parameter';
import { Backlinks } from '../../../components/backlinks';
import { lazyExport } from '../../../components/lazy-export';
import { LoadedPage } from '../../../components/loaded-page';
import { Columns, Empty, Page, Section } from '../../../components/page';
import { Prose } from '../../../prose/prose';
import { StorytellerNotes } from '../../../prose/storyteller-notes';
import { NewDuelButton } from '../../duels/new-duel-button';
import { RelationshipsSection } from '../../relationships/relationships-section';
import { CharacterStamps } from '../character-stamps';
import { BreachesSection } from './breaches-section';
import { DeathSection } from './death-section';
import { DossierFacts } from './dossier-facts';
import { DossierSummary } from './dossier-summary';
import { HeadsSection } from './heads-section';
import { LifeSection } from './life-section';
import { MentionsSection } from './mentions-section';
import { WhenNear } from './when-near';

type Character = Schemas['Character'];

const DossierActions = lazy(() => import('./dossier-actions'));
const LineageSection = lazyExport(() => import('../../lineage/lineage-section'), 'LineageSection');
const SheetSection = lazyExport(() => import('../../sheets/sheet-section'), 'SheetSection');
const CharacterChronicles = lazyExport(
  () => import('../../chronicles/character-chronicles'),
  'CharacterChronicles',
);

export default function DossierPage(): ReactNode {
  const { asOf } = useCampaign();
  const path = { character: usePathParameter('character') };
  const query = useRead('/characters/{character}', { path, query: { asOf } });
  return <LoadedPage query={query}>{(character) => <Dossier character={character} />}</LoadedPage>;
}

function Dossier({ character }: { character: Character }): ReactNode {
  const { asOf, may } = useCampaign();
  const path = { character: character.id };
  const backlinks = useList('/characters/{character}/backlinks', { path, query: { asOf } });
  return (
    <Page
      title={character.name}
      label={
        <>
          Dossier <CharacterStamps character={character} />
        </>
      }
      actions={
        may.play(character) ? (
          <Suspense fallback={<span data-loading />}>
            <DossierActions character={character} />
          </Suspense>
        ) : (
          character.status === 'alive' && <NewDuelButton fighter={character} />
        )
      }
    >
      <Columns aside={<DossierFacts character={character} />}>
        <DossierSummary character={character} />
        <Biography character={character} />
        <StorytellerNotes of={character} />
        <DeathSection character={character} />
        <HeadsSection character={character} />
        <RelationshipsSection character={character} />
        {character.kind === 'immortal' && (
          <WhenNear title="Lineage">
            <LineageSection character={character} />
          </WhenNear>
        )}
        {character.kind !== 'mortal' && (
          <WhenNear title="Sheet">
            <SheetSection character={character} />
          </WhenNear>
        )}
        <LifeSection character={character} />
        <BreachesSection character={character} />
        <Suspense fallback={<span data-loading />}>
          <CharacterChronicles character={character} />
        </Suspense>
        <MentionsSection character={character} />
        <Backlinks list={backlinks} />
      </Columns>
    </Page>
  );
}

function Biography({ character }: { character: Character }): ReactNode {
  const { may } = useCampaign();
  if (!character.biography && !may.play(character)) return null;
  return (
    <Section title="Biography">
      <Prose of={character} field="biography" />
      {!character.biography && <Empty>Nothing is written yet. Use Edit to tell their story.</Empty>}
    </Section>
  );
}
