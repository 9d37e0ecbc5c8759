import { Stack } from '@mantine/core';
import { randomId } from '@mantine/hooks';
import { useEffect, useState, type ReactNode } from 'react';
import type { CampaignClient } from '../../api/client';
import type { Reply, Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { useGoTo } from '../../campaign/links';
import { pathOf } from '../../campaign/paths';
import { AnnotationFields } from '../../fields/annotation-fields';
import { MoreFields } from '../../fields/field-layout';
import { ProseField } from '../../fields/prose-field';
import { useFormState } from '../../forms/form-context';
import { isId, type Sent } from '../../forms/form-values';
import { EditForm, SaveForm, type Send } from '../../forms/save-form';
import type { Submission } from '../../forms/use-draft-form';
import { useDryRun } from '../../forms/use-dry-run';
import { AfterField } from './after-field';
import { DeedSecrecyFields } from './deed-fields';
import classes from './deed-form.module.css';
import { DeedPreview, PreviewedDeedContext } from './deed-preview';
import { toRequest, type DeedValues } from './deed-values';
import { titleOf } from './deed-words';
import { PreviewedRollFields } from './roll-fields';

type Deed = Schemas['Deed'];

/** What differs between the forms of the kinds of deed. */
export interface DeedLayout<Values> {
  fields: ReactNode;
  /** Folded fields, which follow the preview on a phone. */
  moreFields?: ReactNode;
  /** The values of the kind's own pickers. The preview waits until each is a record, or null. */
  picked?: (values: Sent<Values>) => (string | null)[];
  /** What the preview says while it waits. */
  waiting?: string;
  /** Whether the kind has a victor or killer, who can be hidden. */
  hasVictor?: boolean;
}

export interface NewDeedFormProps<Values> extends DeedLayout<Values> {
  id: string;
  initialValues: Values;
  record: (api: CampaignClient, values: Sent<Values>) => Promise<Reply<Deed>>;
  submitLabel: string;
  /** Opens the deed's page once it is saved. */
  opensPage?: boolean;
}

/** Records a deed. The preview and the save have one seed, and so the same dice. */
export function NewDeedForm<Values extends DeedValues>(props: NewDeedFormProps<Values>): ReactNode {
  const { id, initialValues, record, submitLabel, opensPage, ...layout } = props;
  const { asOf = null } = useCampaign();
  const goTo = useGoTo();
  const [firstSeed] = useState(() => randomId(''));
  const send: Send<Values, Deed> = (api, { values }) =>
    record(api, { ...values, seed: (values as Sent<DeedValues>).seed ?? firstSeed });
  return (
    <SaveForm
      id={id}
      initialValues={{ ...initialValues, date: asOf }}
      send={send}
      saved={(deed) => `Recorded: ${titleOf(deed)}.`}
      onSaved={(deed) => opensPage && goTo(pathOf({ type: deed.kind, id: deed.id }))}
      submitLabel={submitLabel}
    >
      <KeepSeed seed={firstSeed} />
      <PreviewedFields send={send} {...layout} />
    </SaveForm>
  );
}

export interface AmendDeedFormProps<Stored, Values> extends DeedLayout<Values> {
  deed: Stored;
  toValues: (deed: Stored) => Values;
  /** By default, the fields that changed. */
  toPatch?: (submission: Submission<Values>) => Schemas['DeedPatch'];
}

export function AmendDeedForm<Stored extends Deed, Values extends DeedValues>(
  props: AmendDeedFormProps<Stored, Values>,
): ReactNode {
  const { deed, toValues, toPatch, ...layout } = props;
  const params = { path: { deed: deed.id } };
  const amend: Send<Values, Deed> = (api, submission) => {
    const body =
      toPatch?.(submission) ?? toRequest(submission.changes as Sent<Partial<DeedValues>>);
    return api.PATCH('/deeds/{deed}', { params, body });
  };
  return (
    <EditForm
      id={`deed ${deed.id}`}
      load={(api) => api.GET('/deeds/{deed}', { params })}
      // A deed keeps its kind.
      toValues={(stored) => toValues(stored as Stored)}
      send={amend}
      saved={(amended) => `Amended: ${titleOf(amended)}.`}
    >
      <PreviewedFields send={amend} stored={deed} {...layout} />
    </EditForm>
  );
}

/** Puts the seed in the draft once there is one, so that a reload does not roll again. */
function KeepSeed({ seed }: { seed: string }): ReactNode {
  const { state, values, changes } = useFormState<DeedValues>();
  const isMissing = values.seed === null && Object.keys(changes).length > 0;
  useEffect(() => {
    if (isMissing) state.setFieldValue('seed', seed);
  }, [isMissing, seed, state]);
  return null;
}

function PreviewedFields<Values extends DeedValues>(
  props: DeedLayout<Values> & { send: Send<Values, Deed>; stored?: Deed },
): ReactNode {
  const { send, stored, fields, moreFields, picked, hasVictor } = props;
  const { waiting = 'Pick each name from its list, and the verdict shows here.' } = props;
  const isReady = ({ values }: Submission<Values>): boolean => {
    const { place, knownTo } = values as Sent<DeedValues>;
    return [place, ...knownTo, ...(picked?.(values) ?? [])].every((id) => id === null || isId(id));
  };
  const form = useFormState<Values>();
  const dryRun = useDryRun(send, isReady);
  const last = dryRun.lastData ?? stored;

  return (
    <PreviewedDeedContext value={last}>
      <div className={classes.layout}>
        <Stack gap="md">{fields}</Stack>
        <DeedPreview dryRun={dryRun} waiting={!isReady(form) && waiting} />
        <Stack gap="md">
          <DeedSecrecyFields hasVictor={hasVictor} />
          {moreFields}
          <PreviewedRollFields />
          <MoreFields title="Notes" open={Boolean(stored?.notes)}>
            <ProseField name="notes" label="Notes" />
          </MoreFields>
          <AfterField own={stored?.id} />
          <AnnotationFields />
        </Stack>
      </div>
    </PreviewedDeedContext>
  );
}
