import { Autocomplete } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Reference, Schemas } from '../../api/types';
import {
  AnnotationFields,
  toAnnotationValues,
  type AnnotationValues,
} from '../../fields/annotation-fields';
import { TextField } from '../../fields/basic-fields';
import { DateField } from '../../fields/date-field';
import { FieldRow } from '../../fields/field-layout';
import { PeriodFields, toPeriodValues, type PeriodValues } from '../../fields/period-fields';
import { PickerField } from '../../fields/picker-fields';
import { ProseField } from '../../fields/prose-field';
import { useField, useFormState } from '../../forms/form-context';
import { toReference } from '../../forms/form-values';
import { EditForm, SaveForm } from '../../forms/save-form';
import { COMMON_TYPES } from './relationship-words';

interface RelationshipValues extends PeriodValues, AnnotationValues {
  character: Reference | string;
  type: string;
  other: Reference | string;
  inverseType: string | null;
  notes: string | null;
}

function toValues(stored?: Schemas['Relationship']): RelationshipValues {
  return {
    character: stored?.character ?? '',
    type: stored?.type ?? '',
    other: stored?.other ?? '',
    inverseType: stored?.inverseType ?? null,
    notes: stored?.notes ?? null,
    ...toPeriodValues(stored),
    ...toAnnotationValues(stored),
  };
}

export function NewRelationshipForm({ character }: { character: Reference }): ReactNode {
  return (
    <SaveForm
      id={`new relationship ${character.id}`}
      initialValues={{ ...toValues(), character: toReference(character) }}
      send={(api, { values }) => api.POST('/relationships', { body: values })}
      saved={() => 'The relationship is added.'}
    >
      <RelationshipFields />
    </SaveForm>
  );
}

export function EditRelationshipForm({ id }: { id: string }): ReactNode {
  const params = { path: { relationship: id } };
  return (
    <EditForm
      id={`relationship ${id}`}
      load={(api) => api.GET('/relationships/{relationship}', { params })}
      toValues={toValues}
      send={(api, { changes, values: { inverseType } }) => {
        // A new type resets the other side's word, unless the same request states it.
        const body = changes.type ? { ...changes, inverseType } : changes;
        return api.PATCH('/relationships/{relationship}', { params, body });
      }}
      saved={() => 'The relationship is saved.'}
    >
      <RelationshipFields />
    </EditForm>
  );
}

export function EndRelationshipForm({ id }: { id: string }): ReactNode {
  const params = { path: { relationship: id } };
  return (
    <SaveForm
      id={`end relationship ${id}`}
      initialValues={{ to: '' }}
      send={(api, { values }) =>
        api.PATCH('/relationships/{relationship}', { params, body: values })
      }
      saved={() => 'The relationship is ended.'}
    >
      <DateField name="to" label="It ended in" required />
    </SaveForm>
  );
}

function RelationshipFields(): ReactNode {
  return (
    <>
      <FieldRow>
        <PickerField name="character" type="character" label="Who" required />
        <TypeField />
        <PickerField name="other" type="character" label="Of whom" required />
      </FieldRow>
      <TextField
        name="inverseType"
        label="Who in turn is their"
        description="Such as “wife”. Leave it empty for the usual word."
      />
      <PeriodFields />
      <ProseField name="notes" label="Notes" />
      <AnnotationFields />
    </>
  );
}

function TypeField(): ReactNode {
  const { value, onChange, error } = useField<string>('type', true);
  const inverse = useField<string | null>('inverseType');
  const isInverseTyped = useFormState().state.isDirty('inverseType');
  return (
    <Autocomplete
      label="Is the"
      placeholder="friend, mother…"
      size="md"
      required
      data={COMMON_TYPES}
      limit={6}
      value={value}
      onChange={(type) => {
        onChange(type);
        // The stored word belongs to the old type.
        if (!isInverseTyped) inverse.onChange(null);
      }}
      error={error}
    />
  );
}
