import type { ButtonProps } from '@mantine/core';
import { lazy, useState, type ReactNode } from 'react';
import type { Reference, Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { DialogButton } from '../../forms/dialog';
import { ShownOnce } from './shown-once';

const InviteForm = lazy(() => import('./invite-form'));
const InviteLink = lazy(() => import('./invite-link'));

export interface InviteButtonProps {
  /** Whom the invited player is to play. */
  character?: Reference;
  button?: ButtonProps;
}

/** Lets the Storyteller make a link that gives one person a key. */
export function InviteButton({ character, button }: InviteButtonProps): ReactNode {
  const [invite, setInvite] = useState<Schemas['IssuedInvite'] | null>(null);
  if (!useCampaign().may.manage) return null;
  return (
    <>
      <DialogButton
        id={`invite ${character?.id ?? ''}`}
        title={character ? `Invite a player for ${character.name}` : 'Invite someone'}
        label={character && 'Invite a player'}
        button={button}
      >
        <InviteForm character={character} onSaved={setInvite} />
      </DialogButton>
      {invite && (
        <ShownOnce title="The invite is ready" onDone={() => setInvite(null)}>
          <InviteLink invite={invite} />
        </ShownOnce>
      )}
    </>
  );
}
