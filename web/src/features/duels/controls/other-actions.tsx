import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../../api/types';
import { useCampaign } from '../../../campaign/campaign-context';
import { DialogButton } from '../../../forms/dialog';
import { fightersOf, hasDice, includes, type Duel } from '../duel-words';
import { OwnDiceForm } from '../forms/edit-forms';
import { BreakOffForm, GroundForm, JoinForm, ResolveForm } from './exchange-forms';

const button = { size: 'sm' };

/** What can be done in an open duel besides a move. */
export function OtherActions({
  duel,
  swordplay,
}: {
  duel: Duel;
  swordplay: Schemas['Swordplay'];
}): ReactNode {
  const { may, viewer } = useCampaign();
  const isPlayable = swordplay.playable;
  const fighters = fightersOf(duel);
  const played = fighters.filter((one) => !includes(duel.auto, one));
  const standing = duel.fighters.flatMap(({ character, down }) =>
    character && may.play(character) && (may.manage || !down) ? character : [],
  );
  const onlookers = viewer.characters.filter((one) => !includes(fighters, one));
  const isBetweenMoves = duel.awaitedRoll === null;
  return (
    <Group gap="xs" mt="lg">
      {isPlayable && played.every(may.play) && (
        <DialogButton id="resolve" title="Let the server finish" size="md" button={button}>
          <ResolveForm duel={duel} />
        </DialogButton>
      )}
      {standing.length > 0 && (isBetweenMoves || may.manage) && (
        <DialogButton id="break off" title="Break off" size="md" button={button}>
          <BreakOffForm duel={duel} fighters={standing} />
        </DialogButton>
      )}
      {isBetweenMoves && (may.manage || onlookers.length > 0) && (
        <DialogButton id="join" title={may.manage ? 'Add a fighter' : 'Step in'} button={button}>
          <JoinForm duel={duel} onlookers={onlookers} isPlayable={isPlayable} />
        </DialogButton>
      )}
      {isBetweenMoves && may.manage && (
        <DialogButton id="ground" title="Change ground" button={button}>
          <GroundForm duel={duel} />
        </DialogButton>
      )}
      {may.manage && hasDice(swordplay) && (
        <DialogButton id="dice" title="Real dice" size="md" button={button}>
          <OwnDiceForm duel={duel} />
        </DialogButton>
      )}
    </Group>
  );
}
