import { type ReactNode } from 'react';
import type { Schemas } from '../../../api/types';
import { useCampaign } from '../../../campaign/campaign-context';
import { useGoTo } from '../../../campaign/links';
import { HistoryButton } from '../../../components/history-button';
import { RevealButton } from '../../../components/secret-mark';
import { DeleteButton } from '../../../forms/delete-button';
import { DialogButton } from '../../../forms/dialog';
import { toReference } from '../../../forms/form-values';
import {
  RecordBeheadingButton,
  RecordDeathButton,
  RecordFirstDeathButton,
  type RecordButtonProps,
} from '../../deeds/record-deed-buttons';
import { NewDuelButton } from '../../duels/new-duel-button';
import { InviteButton } from '../../settings/invite-button';
import { BiographyForm, EditCharacterForm } from '../character-forms';
import { MergeCharacterForm } from '../merge-character-form';
import { PortraitForm } from '../portrait-form';
import { FoldedButtons } from './folded-buttons';

interface Props {
  character: Schemas['Character'];
}

/** What the Storyteller, or the character's player, can do. */
export default function DossierActions({ character }: Props): ReactNode {
  const { may } = useCampaign();
  const { id, name } = character;
  const params = { path: { character: id } };
  return (
    <>
      <DialogButton
        id="edit"
        title={may.manage ? `Edit ${name}` : 'Edit the biography'}
        label={may.manage ? 'Edit' : undefined}
        button={{ variant: 'filled' }}
      >
        {may.manage ? <EditCharacterForm id={id} /> : <BiographyForm id={id} />}
      </DialogButton>
      <RevealButton
        of={character}
        name={name}
        reveal={(api) =>
          api.PATCH('/characters/{character}', { params, body: { visibility: 'public' } })
        }
      />
      <DialogButton id="portrait" title={`Portrait of ${name}`} label="Portrait" size="md">
        <PortraitForm character={character} />
      </DialogButton>
      {may.manage && (
        <>
          <FoldedButtons label="Record">
            <RecordButtons character={character} />
          </FoldedButtons>
          <FoldedButtons label="Manage">
            <FileButtons character={character} />
          </FoldedButtons>
        </>
      )}
    </>
  );
}

/** A deed can be of any date, so the dead are offered those that may have come before their death. */
function RecordButtons({ character }: Props): ReactNode {
  const { kind, firstDeath, died } = character;
  const person = toReference(character);
  const named = (label: string): RecordButtonProps => ({
    label,
    title: `${person.name}: ${label}`,
  });
  return (
    <>
      {!died && <NewDuelButton fighter={person} />}
      <RecordBeheadingButton {...named('A head they took')} victor={person} />
      {kind !== 'mortal' && !firstDeath && (
        <RecordFirstDeathButton {...named('Their First Death')} character={person} />
      )}
      {!died && <RecordBeheadingButton {...named('Their beheading')} victim={person} />}
      {!died && <RecordDeathButton {...named('Their death, otherwise')} character={person} />}
    </>
  );
}

function FileButtons({ character }: Props): ReactNode {
  const goTo = useGoTo();
  const { id, name } = character;
  return (
    <>
      <InviteButton character={toReference(character)} />
      <HistoryButton id={id} />
      <DialogButton id="merge" title={`Merge ${name}`} label="Merge">
        <MergeCharacterForm character={character} />
      </DialogButton>
      <DeleteButton
        id={id}
        name={name}
        send={(api) =>
          api.DELETE('/characters/{character}', { params: { path: { character: id } } })
        }
        onDeleted={() => goTo('characters')}
      >
        <p>
          Their First Death, actions, relationships and memberships go with them. You can undo this.
        </p>
      </DeleteButton>
    </>
  );
}
