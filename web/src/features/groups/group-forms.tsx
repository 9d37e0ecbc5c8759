import type { ReactNode } from 'react';
import type { Reference, Schemas, Visibility } from '../../api/types';
import { useGoTo } from '../../campaign/links';
import { pathOf } from '../../campaign/paths';
import {
  AnnotationFields,
  toAnnotationValues,
  type AnnotationValues,
} from '../../fields/annotation-fields';
import { TextField } from '../../fields/basic-fields';
import { MoreFields } from '../../fields/field-layout';
import { PickerListField } from '../../fields/picker-fields';
import { ProseField, StorytellerNotesField } from '../../fields/prose-field';
import { SecrecyFields } from '../../fields/secrecy-fields';
import { EditForm, SaveForm } from '../../forms/save-form';

interface GroupValues extends AnnotationValues {
  name: string;
  description: string | null;
  visibility: Visibility;
  knownTo: Reference[];
  storytellerNotes: string | null;
}

function toValues(group?: Schemas['Group']): GroupValues {
  return {
    name: group?.name ?? '',
    description: group?.description ?? null,
    visibility: group?.visibility ?? 'public',
    knownTo: group?.knownTo ?? [],
    storytellerNotes: group?.storytellerNotes ?? null,
    ...toAnnotationValues(group),
  };
}

export function NewGroupForm(): ReactNode {
  const goTo = useGoTo();
  return (
    <SaveForm
      id="new group"
      initialValues={{ ...toValues(), members: [] as Reference[] }}
      send={(api, { values }) => api.POST('/groups', { body: values })}
      saved={({ name }) => `${name} is added.`}
      onSaved={(group) => goTo(pathOf({ type: 'group', ...group }))}
    >
      <GroupFields>
        <PickerListField
          name="members"
          type="character"
          label="Members"
          description="Give roles and dates, and add secret members, on the group’s page."
        />
      </GroupFields>
    </SaveForm>
  );
}

export function EditGroupForm({ id }: { id: string }): ReactNode {
  const params = { path: { group: id } };
  return (
    <EditForm
      id={`group ${id}`}
      load={(api) => api.GET('/groups/{group}', { params })}
      toValues={toValues}
      send={(api, { changes }) => api.PATCH('/groups/{group}', { params, body: changes })}
      saved={({ name }) => `${name} is saved.`}
    >
      <GroupFields />
    </EditForm>
  );
}

function GroupFields({ children }: { children?: ReactNode }): ReactNode {
  return (
    <>
      <TextField name="name" label="Name" required />
      {children}
      <ProseField name="description" label="Description" />
      <SecrecyFields />
      <MoreFields title="Your notes">
        <StorytellerNotesField />
      </MoreFields>
      <AnnotationFields />
    </>
  );
}
