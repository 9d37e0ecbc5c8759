import type { ReactNode } from 'react';
import type { Reference, Visibility } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import {
  AnnotationFields,
  toAnnotationValues,
  type AnnotationValues,
} from '../../fields/annotation-fields';
import { DateField } from '../../fields/date-field';
import { FieldRow, MoreFields } from '../../fields/field-layout';
import type { Picked } from '../../fields/picker';
import { PickerField } from '../../fields/picker-fields';
import { ProseField } from '../../fields/prose-field';
import { SecrecyFields } from '../../fields/secrecy-fields';
import { stated, type Sent, type Stated } from '../../forms/form-values';
import type { Submission } from '../../forms/use-draft-form';

/** When and where an action or an adjustment happens, and who knows of it. */
export interface OccasionValues extends AnnotationValues {
  date: string | null;
  place: Picked;
  notes: string | null;
  visibility: Visibility;
  knownTo: Reference[];
}

/** A new deed's occasion. The Storyteller's deed is dated to the date in the address. */
export function useNewOccasion(): OccasionValues {
  const { asOf, may } = useCampaign();
  const date = may.manage ? (asOf ?? null) : null;
  return {
    date,
    place: null,
    notes: null,
    visibility: 'public',
    knownTo: [],
    ...toAnnotationValues(),
  };
}

/** What a new deed states: its date, and what the user changed. The rest is left to the service's defaults. */
export function toStated<Values extends OccasionValues>({
  values,
  changes,
}: Submission<Values>): Stated<Sent<Partial<Values>>> {
  const { date } = values as Sent<OccasionValues>;
  return stated({ date, ...(changes as object) }) as Stated<Sent<Partial<Values>>>;
}

export function OccasionFields(): ReactNode {
  const { may, asOf } = useCampaign();
  return (
    <MoreFields
      title={may.manage ? 'Date, place, notes and secrecy' : 'Place and notes'}
      open={may.manage && asOf !== undefined}
    >
      <FieldRow>
        {may.manage && (
          <DateField name="date" label="Date" description="Left empty, the campaign’s present." />
        )}
        <PickerField name="place" type="place" label="Place" />
      </FieldRow>
      <ProseField name="notes" label="Notes" />
      <SecrecyFields />
      {may.manage && <AnnotationFields />}
    </MoreFields>
  );
}
