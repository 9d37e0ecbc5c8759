import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Reference } from '../../api/types';
import { lazyExport } from '../../components/lazy-export';
import { RevealButton } from '../../components/secret-mark';
import { DeleteButton } from '../../forms/delete-button';
import { DialogButton } from '../../forms/dialog';
import { withRevealed, type Member } from './members';
import { savePeriods } from './save-periods';

const AddMemberForm = lazyExport(() => import('./member-forms'), 'AddMemberForm');
const EditMemberForm = lazyExport(() => import('./member-forms'), 'EditMemberForm');

const SMALL = { size: 'compact-sm' };

export function AddMemberButton({ group }: { group: Reference }): ReactNode {
  return (
    <DialogButton id="new member" title="Add a member" button={{ size: 'compact-md' }}>
      <AddMemberForm group={group} />
    </DialogButton>
  );
}

/** What the Storyteller can do to all of a character's periods in a group. */
export function MemberActions(props: { group: Reference; character: Reference }): ReactNode {
  const { group, character } = props;
  const params = { path: { group: group.id, character: character.id } };
  return (
    <Group gap="xs">
      <DialogButton
        id={`member ${character.id}`}
        title={`Change ${character.name}’s membership`}
        label="Change"
        button={SMALL}
      >
        <EditMemberForm group={group} character={character} />
      </DialogButton>
      <DeleteButton
        id={character.id}
        verb="Remove"
        name={`${character.name} from ${group.name}`}
        button={SMALL}
        send={(api) => api.DELETE('/groups/{group}/members/{character}', { params })}
      >
        <p>
          They will never have been a member. If they left, use “Change” to say when. You can undo
          this.
        </p>
      </DeleteButton>
    </Group>
  );
}

export function RevealMemberButton(props: { group: Reference; member: Member }): ReactNode {
  const { group, member } = props;
  const { id, name } = member.character;
  return (
    <RevealButton
      compact
      of={member}
      name={`${name}’s membership`}
      reveal={(api) => savePeriods(api, group.id, id, (stored) => withRevealed(stored, member))}
    />
  );
}
