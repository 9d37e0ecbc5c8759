import { Group } from '@mantine/core';
import { Dices } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { lazyExport } from '../../components/lazy-export';
import { DialogButton } from '../../forms/dialog';
import type { Ruleset } from '../rulesets/use-ruleset';

const OfferDialog = lazy(() => import('./offer-dialog'));
const AdjustmentForm = lazyExport(() => import('./adjustment-forms'), 'AdjustmentForm');
const StartingSheetForm = lazy(() => import('./starting-sheet-form'));
const ExperienceForm = lazyExport(() => import('./experience-form'), 'ExperienceForm');

export interface SheetButtonsProps {
  character: Schemas['Character'];
  ruleset: Ruleset;
}

/** What the reader can do from a sheet. */
export default function SheetButtons(props: SheetButtonsProps): ReactNode {
  const { character, ruleset } = props;
  const { may } = useCampaign();
  const { name, kind, status } = character;
  const isAlive = status === 'alive';
  // The Storyteller can date an action to when the character was alive, or had woken.
  const actions = may.manage
    ? ruleset.actions
    : ruleset.actions
        .filter(
          ({ storytellerOnly, beforeFirstDeath }) =>
            !storytellerOnly && (kind === 'immortal' || beforeFirstDeath),
        )
        .filter(() => isAlive && may.play(character));
  const rolls = actions.filter(({ type }) => type === 'roll');
  const questions = isAlive ? ruleset.questions : [];

  return (
    <Group gap="xs" mb="md">
      {isAlive && rolls.length > 0 && (
        <DialogButton
          id="roll"
          title={`Roll for ${name}`}
          label="Roll"
          button={{ leftSection: <Dices size="1.1em" aria-hidden /> }}
        >
          <OfferDialog {...props} kind="action" offers={rolls} />
        </DialogButton>
      )}
      {actions.length > 0 && (
        <DialogButton id="act" title={`Take an action as ${name}`} label="Take an action">
          <OfferDialog {...props} kind="action" offers={actions} />
        </DialogButton>
      )}
      {questions.length > 0 && (
        <DialogButton id="ask" title={`Ask the rules about ${name}`} label="Ask the rules">
          <OfferDialog {...props} kind="question" offers={questions} />
        </DialogButton>
      )}
      {may.manage && (
        <>
          {actions.some(({ type }) => type === 'gain-experience') && (
            <DialogButton id="experience" title="Award experience">
              <ExperienceForm characters={[character]} />
            </DialogButton>
          )}
          <DialogButton id="adjust" title={`Adjust the sheet of ${name}`} label="Adjust" size="xl">
            <AdjustmentForm {...props} />
          </DialogButton>
          <DialogButton
            id="starting sheet"
            title={`Starting sheet of ${name}`}
            label="Starting sheet"
            size="xl"
          >
            <StartingSheetForm id={character.id} />
          </DialogButton>
        </>
      )}
    </Group>
  );
}
