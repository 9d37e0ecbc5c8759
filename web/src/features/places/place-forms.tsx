import type { ReactNode } from 'react';
import type { Reference, Schemas, Visibility } from '../../api/types';
import { useGoTo } from '../../campaign/links';
import { pathOf } from '../../campaign/paths';
import { AliasesField, toAliasValues, type AliasValues } from '../../fields/aliases-field';
import {
  AnnotationFields,
  toAnnotationValues,
  type AnnotationValues,
} from '../../fields/annotation-fields';
import { CheckboxField, TextField } from '../../fields/basic-fields';
import { FieldRow, MoreFields } from '../../fields/field-layout';
import type { Picked } from '../../fields/picker';
import { PickerField } from '../../fields/picker-fields';
import { ProseField, StorytellerNotesField } from '../../fields/prose-field';
import { SecrecyFields } from '../../fields/secrecy-fields';
import { toReference } from '../../forms/form-values';
import { EditForm, SaveForm } from '../../forms/save-form';
import { CoordinateFields } from './coordinate-fields';

type Place = Schemas['Place'];

interface PlaceValues extends AnnotationValues {
  name: string;
  parent: Picked;
  holyGround: boolean;
  latitude: number | null;
  longitude: number | null;
  description: string | null;
  aliases: AliasValues[];
  visibility: Visibility;
  knownTo: Reference[];
  storytellerNotes: string | null;
}

function toValues(place?: Place): PlaceValues {
  return {
    name: place?.name ?? '',
    parent: place?.parent ?? null,
    holyGround: place?.holyGround ?? false,
    latitude: place?.latitude ?? null,
    longitude: place?.longitude ?? null,
    description: place?.description ?? null,
    aliases: place?.aliases.map(toAliasValues) ?? [],
    visibility: place?.visibility ?? 'public',
    knownTo: place?.knownTo ?? [],
    storytellerNotes: place?.storytellerNotes ?? null,
    ...toAnnotationValues(place),
  };
}

export function NewPlaceForm({ parent }: { parent?: Place }): ReactNode {
  const goTo = useGoTo();
  const within = parent && { parent: toReference(parent), holyGround: parent.holyGround };
  return (
    <SaveForm
      id={`new place ${parent?.id ?? ''}`}
      initialValues={{ ...toValues(), ...within }}
      send={(api, { values }) => api.POST('/places', { body: values })}
      saved={({ name }) => `${name} is added.`}
      onSaved={(place) => goTo(pathOf({ type: 'place', ...place }))}
    >
      <PlaceFields />
    </SaveForm>
  );
}

export function EditPlaceForm({ id }: { id: string }): ReactNode {
  const params = { path: { place: id } };
  return (
    <EditForm
      id={`place ${id}`}
      load={(api) => api.GET('/places/{place}', { params })}
      toValues={toValues}
      send={(api, { changes }) => api.PATCH('/places/{place}', { params, body: changes })}
      saved={({ name }) => `${name} is saved.`}
    >
      <PlaceFields />
    </EditForm>
  );
}

export function MergePlaceForm({ place }: { place: Place }): ReactNode {
  const goTo = useGoTo();
  const params = { path: { place: place.id } };
  return (
    <SaveForm
      id={`merge place ${place.id}`}
      initialValues={{ into: '' }}
      send={(api, { values }) => api.POST('/places/{place}/merge', { params, body: values })}
      saved={({ name }) => `${place.name} is merged into ${name}.`}
      onSaved={(kept) => goTo(pathOf({ type: 'place', ...kept }), { replace: true })}
      submitLabel="Merge"
    >
      <p>
        What happened at {place.name}, and the places within it, will belong to the place that you
        choose. Its name becomes one of that place’s other names.
      </p>
      <PickerField name="into" type="place" canAdd={false} label="Merge into" required />
    </SaveForm>
  );
}

function PlaceFields(): ReactNode {
  return (
    <>
      <FieldRow>
        <TextField name="name" label="Name" required />
        <PickerField name="parent" type="place" label="Within" />
      </FieldRow>
      <CheckboxField name="holyGround" label="Holy ground" />
      <CoordinateFields />
      <ProseField name="description" label="Description" />
      <SecrecyFields />
      <MoreFields title="Other names and your notes">
        <AliasesField />
        <StorytellerNotesField />
      </MoreFields>
      <AnnotationFields />
    </>
  );
}
