import type { ReactNode } from 'react';
import type { Reference } from '../../api/types';
import { TextField } from '../../fields/basic-fields';
import { FieldRow, ListField } from '../../fields/field-layout';
import { PeriodFields, toPeriodValues, type PeriodValues } from '../../fields/period-fields';
import { PickerField } from '../../fields/picker-fields';
import { EditForm, SaveForm } from '../../forms/save-form';
import { periodsOf, type Member } from './members';
import { savePeriods } from './save-periods';

interface MemberValues extends PeriodValues {
  role: string | null;
}

function toValues(member?: Member): MemberValues {
  return { role: member?.role ?? null, ...toPeriodValues(member) };
}

export function AddMemberForm({ group }: { group: Reference }): ReactNode {
  const params = { path: { group: group.id } };
  return (
    <SaveForm
      id={`new member ${group.id}`}
      initialValues={{ character: '', ...toValues() }}
      // Only what was filled in is sent, so that adding a secret member again does not reveal them.
      send={(api, { values: { character }, changes }) =>
        api.POST('/groups/{group}/members', { params, body: { ...changes, character } })
      }
      saved={() => `The member is added to ${group.name}.`}
      submitLabel="Add"
    >
      <FieldRow>
        <PickerField name="character" type="character" label="Character" required />
        <TextField name="role" label="Role" placeholder="Chieftain, scribe…" />
      </FieldRow>
      <PeriodFields />
    </SaveForm>
  );
}

export interface EditMemberProps {
  group: Reference;
  character: Reference;
}

/** Edits all of a character's periods in the group, whatever date is chosen. */
export function EditMemberForm({ group, character }: EditMemberProps): ReactNode {
  return (
    <EditForm
      id={`member ${group.id} ${character.id}`}
      load={(api) => api.GET('/groups/{group}', { params: { path: { group: group.id } } })}
      toValues={({ members }) => ({ periods: periodsOf(members, character.id).map(toValues) })}
      send={(api, { values }) => savePeriods(api, group.id, character.id, () => values.periods)}
      saved={() => `${character.name}’s membership is saved.`}
    >
      <ListField
        name="periods"
        label="Periods as a member"
        itemName="a period"
        newItem={toValues()}
      >
        {(path) => (
          <>
            <TextField name={`${path}.role`} label="Role" />
            <PeriodFields path={path} />
          </>
        )}
      </ListField>
    </EditForm>
  );
}
