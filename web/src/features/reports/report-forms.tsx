import { omit } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Reference, Schemas, Visibility } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import {
  AnnotationFields,
  toAnnotationValues,
  type AnnotationValues,
} from '../../fields/annotation-fields';
import { CheckboxField, SelectField } from '../../fields/basic-fields';
import { DateField } from '../../fields/date-field';
import { FieldRow, MoreFields } from '../../fields/field-layout';
import type { Picked } from '../../fields/picker';
import { PickerField, PickerListField } from '../../fields/picker-fields';
import { ProseField } from '../../fields/prose-field';
import { AUDIENCES } from '../../fields/secrecy-fields';
import { useFormState } from '../../forms/form-context';
import { toReference, type Sent } from '../../forms/form-values';
import { EditForm, SaveForm } from '../../forms/save-form';
import { BystandersField } from '../deeds/bystanders-field';
import type { Confidence } from '../chronicles/confidence';
import { ConfidenceField, ReadersFields, WATCHER_AUDIENCES } from '../chronicles/watcher-fields';
import { nameReport } from './report-claims';

interface ReportValues extends AnnotationValues {
  victim: Reference | string;
  victor: Picked;
  victorUnknown: boolean;
  date: string | null;
  place: Picked;
  author: Picked;
  confidence: Confidence;
  notes: string | null;
  partners: Reference[];
  bystanders: { character: Reference | string; distanceMeters: number | null }[];
  holyGround: boolean;
  ranged: boolean;
  visibility: Visibility;
  victorVisibility: Visibility;
  knownTo: Reference[];
}

function toValues(report?: Schemas['Report']): ReportValues {
  return {
    victim: report?.victim ?? '',
    victor: report?.victor ?? null,
    victorUnknown: report?.victorUnknown ?? false,
    date: report?.date.label ?? null,
    place: report?.place ?? null,
    author: report?.author ?? null,
    confidence: report?.confidence ?? null,
    notes: report?.notes ?? null,
    partners: report?.partners ?? [],
    bystanders: report?.bystanders ?? [],
    holyGround: report?.holyGround ?? false,
    ranged: report?.ranged ?? false,
    visibility: report?.visibility ?? 'watchers',
    victorVisibility: report?.victorVisibility ?? 'public',
    knownTo: report?.knownTo ?? [],
    ...toAnnotationValues(report),
  };
}

/** The box for an unknown victor is out of sight while one is named. */
function toPatch(changes: Sent<Partial<ReportValues>>): Schemas['ReportPatch'] {
  return changes.victor ? omit(changes, ['victorUnknown']) : changes;
}

export function NewReportForm({ victim }: { victim?: Reference }): ReactNode {
  return (
    <SaveForm
      id={`new report ${victim?.id ?? ''}`}
      initialValues={{ ...toValues(), ...(victim && { victim: toReference(victim) }) }}
      // What the user left alone is the service's to decide, such as whether the ground is holy.
      send={(api, { values, changes }) =>
        api.POST('/reports', { body: { ...toPatch(changes), victim: values.victim } })
      }
      saved={(report) => `Filed: ${nameReport(report)}.`}
      submitLabel="File the report"
    >
      <ReportFields />
    </SaveForm>
  );
}

export function EditReportForm({ id, isOwn }: { id: string; isOwn: boolean }): ReactNode {
  const params = { path: { report: id } };
  return (
    <EditForm
      id={`report ${id}`}
      load={(api) => api.GET('/reports/{report}', { params })}
      toValues={toValues}
      send={(api, { changes }) =>
        api.PATCH('/reports/{report}', { params, body: toPatch(changes) })
      }
      saved={(report) => `Saved: ${nameReport(report)}.`}
    >
      <ReportFields isOwn={isOwn} />
    </EditForm>
  );
}

function ReportFields({ isOwn = true }: { isOwn?: boolean }): ReactNode {
  const { may } = useCampaign();
  const { victor } = useFormState<ReportValues>().values;
  return (
    <>
      <FieldRow>
        <PickerField name="victim" type="character" label="Victim" required />
        <PickerField name="victor" type="character" label="Victor" />
      </FieldRow>
      {!victor && (
        <CheckboxField
          name="victorUnknown"
          label="Nobody knows who struck"
          description="Without this or a victor, the report says that nobody did, as in an accident."
        />
      )}
      <FieldRow>
        <DateField name="date" label="Date" />
        <PickerField name="place" type="place" label="Place" />
      </FieldRow>
      <FieldRow>
        <PickerField name="author" type="character" newKind="mortal" label="On the word of" />
        <ConfidenceField />
      </FieldRow>
      <ProseField name="notes" label="Account" />
      <ReadersFields mayChoose={isOwn} />
      <MoreFields title="Who else was there, and how it was done">
        <PickerListField name="partners" type="character" label="The victor’s partners" />
        <BystandersField />
        <CheckboxField
          name="holyGround"
          label="On holy ground"
          description="If you leave this alone, the place decides."
        />
        <CheckboxField name="ranged" label="With a ranged weapon or a spell" />
        {isOwn && (
          <SelectField
            name="victorVisibility"
            label="Who did it is known to"
            options={may.manage ? AUDIENCES : WATCHER_AUDIENCES}
          />
        )}
      </MoreFields>
      <AnnotationFields />
    </>
  );
}
