import type { ButtonProps } from '@mantine/core';
import { lazy, type ReactNode } from 'react';
import type { Reference } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { DialogButton } from '../../forms/dialog';

const NewDuelForm = lazy(() => import('./forms/new-duel-form'));
const ChallengeForm = lazy(() => import('./forms/challenge-form'));

export interface NewDuelButtonProps {
  /** One of the two fighters. */
  fighter?: Reference;
  button?: ButtonProps;
}

/** Lets the Storyteller open a duel, and a player make a challenge. */
export function NewDuelButton({ fighter, button }: NewDuelButtonProps): ReactNode {
  const { may, viewer } = useCampaign();
  if (!may.manage && !viewer.characters.some(may.play)) return null;
  return (
    <DialogButton
      id="new duel"
      title={may.manage ? 'Open a duel' : 'Make a challenge'}
      button={button}
    >
      {may.manage ? <NewDuelForm fighter={fighter} /> : <ChallengeForm fighter={fighter} />}
    </DialogButton>
  );
}
