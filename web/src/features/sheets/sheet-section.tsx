import { Button } from '@mantine/core';
import { lazy, Suspense, type ReactNode } from 'react';
import { problemOf } from '../../api/api-error';
import type { Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { CampaignLink } from '../../campaign/links';
import { pathOf } from '../../campaign/paths';
import { useRead } from '../../campaign/queries';
import { Loaded } from '../../components/loaded';
import { Empty, Section } from '../../components/page';
import { toPlainSchema } from '../rulesets/json-schema';
import { useRuleset, type Ruleset } from '../rulesets/use-ruleset';
import { toSheetLayout } from './sheet-layout';
import { SheetView } from './sheet-view';

const SheetButtons = lazy(() => import('./sheet-buttons'));

export interface SheetProps {
  /** As of the date in the address. */
  character: Schemas['Character'];
}

/** A character's sheet, for their dossier. A mortal has none. */
export function SheetSection({ character }: SheetProps): ReactNode {
  if (character.kind === 'mortal') return null;
  const link = character.sheet && (
    <Button
      variant="default"
      component={CampaignLink}
      to={`${pathOf({ type: 'character', ...character })}/sheet`}
    >
      Open the sheet
    </Button>
  );
  return (
    <Section id="sheet" title="Sheet" actions={link}>
      <Sheet character={character} />
    </Section>
  );
}

/** The sheet with what the reader can do from it, or why they cannot read it. */
export function Sheet({ character }: SheetProps): ReactNode {
  const { campaign } = useCampaign();
  const query = useRuleset(campaign.ruleset);
  const { sheet } = character;
  if (problemOf(query.error)?.status === 404)
    return (
      <Empty>
        The service was started without this campaign’s rulebook, so no sheet can be shown.
      </Empty>
    );
  if (!sheet) return <NoSheet character={character} />;
  return (
    <Loaded query={query}>
      {(ruleset) => <Readable character={character} sheet={sheet} ruleset={ruleset} />}
    </Loaded>
  );
}

function NoSheet({ character: { name, kind, status, sheetWithheld } }: SheetProps): ReactNode {
  if (kind === 'mortal') return <Empty>A mortal has no sheet.</Empty>;
  if (status === 'unborn') return <Empty>{name} is not born yet at this date.</Empty>;
  if (!sheetWithheld) return <Empty>There is no sheet to show.</Empty>;
  return (
    <Empty>
      Sheets are closed in this campaign. Only the Storyteller and the player of {name} read this
      one.
    </Empty>
  );
}

function Readable({
  character,
  sheet,
  ruleset,
}: SheetProps & { sheet: object; ruleset: Ruleset }): ReactNode {
  const { may, asOf, viewer, campaign } = useCampaign();
  // Only the rulebook knows what it keeps from players, so the Storyteller's sheet is compared with the player's.
  const players = useRead(
    '/characters/{character}',
    { path: { character: character.id }, query: { asOf, as: character.id } },
    { enabled: may.seesSecrets },
  );
  const layout = toSheetLayout({
    schema: toPlainSchema(ruleset.sheetSchema),
    labels: ruleset.labels,
    sheet,
    derived: character.derived,
    playersSheet: players.isFetching ? null : players.data?.sheet,
  });
  const notes = [
    asOf && `As it ${character.uncertain ? 'perhaps ' : ''}stood at the end of ${asOf}.`,
    !asOf &&
      character.status === 'alive' &&
      ruleset.actions.length > 0 &&
      'As the last deed left it.',
    character.status === 'dead' && 'The dead hold no Quickening.',
    character.kind === 'pre-immortal' && 'The pools stay empty until First Death.',
    may.seesSecrets &&
      !campaign.openSheets &&
      'Sheets are closed: only you and the character’s player read this.',
  ].filter(Boolean);
  return (
    <>
      {(may.play(character) || (viewer.role !== 'guest' && ruleset.questions.length > 0)) && (
        <Suspense>
          <SheetButtons character={character} ruleset={ruleset} />
        </Suspense>
      )}
      <SheetView layout={layout} />
      {notes.length > 0 && <p className="faint">{notes.join(' ')}</p>}
    </>
  );
}
