import { omit } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Reference, Schemas, Visibility } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { useGoTo } from '../../campaign/links';
import { pathOf } from '../../campaign/paths';
import {
  AnnotationFields,
  toAnnotationValues,
  type AnnotationValues,
} from '../../fields/annotation-fields';
import { TextField } from '../../fields/basic-fields';
import { DateField } from '../../fields/date-field';
import { FieldRow, ListField, MoreFields } from '../../fields/field-layout';
import type { Picked } from '../../fields/picker';
import { PickerField } from '../../fields/picker-fields';
import { ProseField, StorytellerNotesField } from '../../fields/prose-field';
import { SecrecyFields } from '../../fields/secrecy-fields';
import { toReference } from '../../forms/form-values';
import { EditForm, SaveForm } from '../../forms/save-form';

interface PersonValues {
  character: Reference | string;
  role: string | null;
  visibility: Visibility;
  knownTo: Reference[];
}

interface StoryEventValues extends AnnotationValues {
  title: string;
  type: string | null;
  date: string;
  until: string | null;
  place: Picked;
  people: PersonValues[];
  body: string | null;
  visibility: Visibility;
  knownTo: Reference[];
  storytellerNotes: string | null;
}

const NEW_PERSON: PersonValues = { character: '', role: null, visibility: 'public', knownTo: [] };

function toValues(event?: Schemas['StoryEvent']): StoryEventValues {
  return {
    title: event?.title ?? '',
    type: event?.type ?? null,
    date: event?.date.label ?? '',
    until: event?.until?.label ?? null,
    place: event?.place ?? null,
    people: event?.people.map((person) => omit(person, ['age'])) ?? [],
    body: event?.body ?? null,
    visibility: event?.visibility ?? 'public',
    knownTo: event?.knownTo ?? [],
    storytellerNotes: event?.storytellerNotes ?? null,
    ...toAnnotationValues(event),
  };
}

export interface NewStoryEventProps {
  character?: Reference;
  place?: Reference;
}

export function NewStoryEventForm({ character, place }: NewStoryEventProps): ReactNode {
  const { asOf = '', campaign } = useCampaign();
  const goTo = useGoTo();
  const initialValues: StoryEventValues = {
    ...toValues(),
    date: asOf,
    place: place ? toReference(place) : null,
    people: character ? [{ ...NEW_PERSON, character: toReference(character) }] : [],
  };
  return (
    <SaveForm
      id={`new story event ${[character?.id, place?.id].join()}`}
      initialValues={initialValues}
      send={(api, { values, changes }) =>
        api.POST('/story-events', {
          // The service makes a secret of a plan only if the request states no visibility.
          body: changes.visibility ? values : omit(values, ['visibility', 'knownTo']),
        })
      }
      saved={({ title }) => `“${title}” is added.`}
      onSaved={({ id }) => goTo(pathOf({ type: 'story-event', id }))}
    >
      <StoryEventFields />
      {campaign.present && (
        <p className="faint">
          An event after {campaign.present.label} is a plan, which stays secret until you reveal it.
        </p>
      )}
    </SaveForm>
  );
}

export function EditStoryEventForm({ id }: { id: string }): ReactNode {
  const params = { path: { storyEvent: id } };
  return (
    <EditForm
      id={`story event ${id}`}
      load={(api) => api.GET('/story-events/{storyEvent}', { params })}
      toValues={toValues}
      send={(api, { changes }) =>
        api.PATCH('/story-events/{storyEvent}', { params, body: changes })
      }
      saved={({ title }) => `“${title}” is saved.`}
    >
      <StoryEventFields />
    </EditForm>
  );
}

function StoryEventFields(): ReactNode {
  return (
    <>
      <TextField name="title" label="Title" required />
      <FieldRow>
        <DateField name="date" label="Date" required />
        <DateField name="until" label="Until" placeholder="If it lasted" />
      </FieldRow>
      <FieldRow>
        <PickerField name="place" type="place" label="Place" />
        <TextField name="type" label="Type" placeholder="Meeting, residence, session…" />
      </FieldRow>
      <ListField name="people" label="People" itemName="a person" newItem={NEW_PERSON}>
        {(path) => (
          <>
            <FieldRow>
              <PickerField name={`${path}.character`} type="character" label="Character" required />
              <TextField name={`${path}.role`} label="Role" />
            </FieldRow>
            <SecrecyFields path={path} label="Their part is seen by" />
          </>
        )}
      </ListField>
      <ProseField name="body" label="What happened" />
      <SecrecyFields />
      <MoreFields title="Your notes">
        <StorytellerNotesField />
      </MoreFields>
      <AnnotationFields />
    </>
  );
}
