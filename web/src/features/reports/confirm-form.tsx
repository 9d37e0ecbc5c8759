import { Stack } from '@mantine/core';
import { randomId } from '@mantine/hooks';
import { omit, pick } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import type { Reply, Schemas, Visibility } from '../../api/types';
import { Notice } from '../../components/notice';
import { CheckboxField } from '../../fields/basic-fields';
import { DateField } from '../../fields/date-field';
import { FieldRow } from '../../fields/field-layout';
import type { Picked } from '../../fields/picker';
import { PickerField } from '../../fields/picker-fields';
import { useFormState } from '../../forms/form-context';
import { isId } from '../../forms/form-values';
import { SaveForm, type Send } from '../../forms/save-form';
import type { Submission } from '../../forms/use-draft-form';
import { useDryRun } from '../../forms/use-dry-run';
import { countOf } from '../../text/words';
import { DecidedCheckbox, DeedSecrecyFields } from '../deeds/deed-fields';
import classes from '../deeds/deed-form.module.css';
import { DeedPreview, PreviewedDeedContext } from '../deeds/deed-preview';
import { toDeedValues, toRequest, type DeedValues } from '../deeds/deed-values';
import { titleOf } from '../deeds/deed-words';
import { PreviewedRollFields } from '../deeds/roll-fields';

type Report = Schemas['Report'];
type Deed = Schemas['Deed'];

export interface ReviewProps {
  report: Report;
  rivals: readonly Report[];
}

interface ConfirmValues extends DeedValues {
  victor: Picked;
  holyGround: boolean | null;
  victorVisibility: Visibility | null;
  copiesNotes: boolean;
}

/** Confirms a report, with the Storyteller's corrections. The preview and the save have one seed. */
export function ConfirmForm({ report, rivals }: ReviewProps): ReactNode {
  const [firstSeed] = useState(() => report.seed ?? randomId(''));
  const initialValues: ConfirmValues = {
    ...toDeedValues(),
    ...pick(report, ['victor', 'place', 'knownTo']),
    date: report.date.label,
    holyGround: null,
    victorVisibility: null,
    copiesNotes: false,
  };
  const send: Send<ConfirmValues, Deed> = (api, { values, changes }) => {
    const notes = values.copiesNotes
      ? pick(report, ['notes', 'tags', 'sources', 'fields'])
      : report.visibility !== 'public' && { notes: null, tags: [], sources: [], fields: {} };
    // The reply's schema allows any kind of deed, though it is always a beheading.
    return api.POST('/reports/{report}/confirm', {
      params: { path: { report: report.id } },
      body: {
        ...toRequest(omit(changes, ['copiesNotes'])),
        ...notes,
        seed: values.seed ?? firstSeed,
      },
    }) as Promise<Reply<Schemas['Beheading']>>;
  };
  return (
    <SaveForm
      id={`confirm ${report.id}`}
      initialValues={initialValues}
      send={send}
      saved={(deed) => `Confirmed: ${titleOf(deed)}.`}
      submitLabel="Confirm the report"
    >
      <ConfirmFields report={report} rivals={rivals} send={send} />
    </SaveForm>
  );
}

function isReady({ values }: Submission<ConfirmValues>): boolean {
  return [values.victor, values.place, ...values.knownTo].every((id) => id === null || isId(id));
}

function ConfirmFields(props: ReviewProps & { send: Send<ConfirmValues, Deed> }): ReactNode {
  const { report, rivals, send } = props;
  const form = useFormState<ConfirmValues>();
  const dryRun = useDryRun(send, isReady);
  const [last, setLast] = useState<Deed>();
  const { data } = dryRun.query;
  if (data && data !== last) setLast(data);
  const open = rivals.filter(({ status }) => status === 'open').length;
  return (
    <PreviewedDeedContext value={last}>
      <div className={classes.layout}>
        <Stack gap="md">
          <p>
            This records the beheading. What you correct here leaves the report as it was filed.
          </p>
          {open > 0 && (
            <Notice title="What becomes of its rivals">
              {countOf(open, 'rival report stays', 'rival reports stay')} open until you reject{' '}
              {open === 1 ? 'it' : 'them'}. None can be confirmed while this beheading stands.
            </Notice>
          )}
          <PickerField name="victor" type="character" label="Victor" />
          <FieldRow>
            <DateField name="date" label="Date" required />
            <PickerField name="place" type="place" label="Place" />
          </FieldRow>
          <DecidedCheckbox name="holyGround" label="On holy ground" />
        </Stack>
        <DeedPreview
          dryRun={dryRun}
          waiting={!isReady(form) && 'Pick each name from its list, and the verdict shows here.'}
        />
        <Stack gap="md">
          <DeedSecrecyFields hasVictor />
          {report.visibility !== 'public' && (
            <CheckboxField
              name="copiesNotes"
              label="Copy the report’s account, tags, sources and fields"
              description="Everyone who sees the beheading will read them."
            />
          )}
          <PreviewedRollFields />
        </Stack>
      </div>
    </PreviewedDeedContext>
  );
}
