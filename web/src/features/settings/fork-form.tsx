import { Button } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { isEqual, omit } from 'es-toolkit';
import type { ReactNode } from 'react';
import { createCampaignClient, read } from '../../api/client';
import type { Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { useList } from '../../campaign/queries';
import { ProblemNotice } from '../../components/problem-notice';
import { SelectField, TextField } from '../../fields/basic-fields';
import { DateField } from '../../fields/date-field';
import { MoreFields } from '../../fields/field-layout';
import { InvalidFields } from '../../forms/field-errors';
import { useField, useFormState } from '../../forms/form-context';
import { stated, type Sent } from '../../forms/form-values';
import { SaveForm } from '../../forms/save-form';
import { formatInstant } from '../../text/words';
import { RulebookOptionsField } from '../start/rulebook-options-field';
import { useRulesets } from '../start/use-service-list';
import { Losses } from './losses';
import { MoreOptions } from './more-options';
import { nameOfReader, ReaderChoice, WHOLE, type Reader } from './reader-choice';

interface ForkValues {
  name: string;
  slug: string | null;
  until: string | null;
  revision: string | null;
  ruleset: string | null;
  options: object;
  as: Reader;
}

/** States only what differs, since a fork with any such field loses the source's history. */
function toForkInput(values: Sent<ForkValues>, source: Schemas['Campaign']): Schemas['ForkInput'] {
  const as = nameOfReader(values.as);
  if (!as) throw new InvalidFields({ as: 'Choose the character from the list as you type.' });
  const hasSameOptions = !values.ruleset && isEqual(values.options, source.options);
  return stated({
    ...values,
    options: hasSameOptions ? null : values.options,
    as: as === 'storyteller' ? null : as,
  });
}

export function ForkForm({ onSaved }: { onSaved: (fork: Schemas['Fork']) => void }): ReactNode {
  const { campaign } = useCampaign();
  const initialValues: ForkValues = {
    name: '',
    slug: null,
    until: null,
    revision: null,
    ruleset: null,
    options: campaign.options,
    as: WHOLE,
  };
  return (
    <SaveForm
      id="fork"
      initialValues={initialValues}
      send={(api, { values }) => api.POST('/fork', { body: toForkInput(values, campaign) })}
      submitLabel="Make the fork"
      onSaved={onSaved}
    >
      <TextField name="name" label="Name" placeholder="The Kurgan wins" required />
      <DateField
        name="until"
        label="Keep the story up to"
        placeholder="Its end"
        description="What happens later is left out, so the dead of later years live."
      />
      <ReaderField />
      <MoreFields title="Other rules, or an earlier state">
        <RulesFields />
        <RevisionField />
        <TextField name="slug" label="Name in links" placeholder="Made from its name" />
      </MoreFields>
      <LossPreview />
    </SaveForm>
  );
}

function ReaderField(): ReactNode {
  const { value, onChange, error } = useField<Reader>('as');
  return <ReaderChoice label="The fork holds" value={value} onChange={onChange} error={error} />;
}

function RulesFields(): ReactNode {
  const { campaign } = useCampaign();
  const { values, state } = useFormState<ForkValues>();
  const list = useRulesets();
  // Options belong to one rulebook.
  state.watch('ruleset', ({ value }) =>
    state.setFieldValue('options', value ? {} : campaign.options),
  );
  const others = (list.data?.items ?? []).filter(({ id }) => id !== campaign.ruleset);
  return (
    <>
      <SelectField
        name="ruleset"
        label="Rulebook"
        description="Under another, everyone starts with its usual sheet and each deed is judged again."
        options={{
          '': 'The same',
          ...Object.fromEntries(others.map(({ id, name }) => [id, name])),
        }}
      />
      <MoreOptions list={list} label="List more rulebooks" />
      <RulebookOptionsField ruleset={values.ruleset ?? campaign.ruleset} />
    </>
  );
}

function RevisionField(): ReactNode {
  const list = useList('/history', {});
  const revisions = (list.data?.items ?? []).map(
    ({ id, recordedAt, summary }): [string, string] => [
      id,
      `After ${formatInstant(recordedAt)}: ${summary}`,
    ],
  );
  return (
    <>
      <SelectField
        name="revision"
        label="As it was written"
        description="What was entered or changed after that is left out."
        options={{ '': 'Now', ...Object.fromEntries(revisions) }}
      />
      <MoreOptions list={list} label="List older changes" />
    </>
  );
}

/** A dry run is as much work as the fork, so it waits for the button and not for a pause in the typing. */
function LossPreview(): ReactNode {
  const { campaign } = useCampaign();
  const { values } = useFormState<ForkValues>();
  const settings = omit(values, ['name', 'slug']);
  const trying = useMutation({
    mutationFn: (tried: typeof settings) => {
      const body = toForkInput({ ...tried, name: campaign.name, slug: null }, campaign);
      const params = { query: { dryRun: true } };
      return read(createCampaignClient(campaign.id).POST('/fork', { params, body }));
    },
  });
  const isCurrent = isEqual(trying.variables, settings);
  const isJudgedAgain =
    values.ruleset ||
    values.as.role !== 'storyteller' ||
    !isEqual(values.options, campaign.options);
  if (!isJudgedAgain && !values.until) return null;
  return (
    <div>
      <p className="faint">This fork is written afresh, so it starts with no history to undo.</p>
      <Button variant="default" loading={trying.isPending} onClick={() => trying.mutate(settings)}>
        See what else would be lost
      </Button>
      <div role="status">
        {isCurrent && trying.data && <Losses groups={trying.data.notCarriedOver} />}
      </div>
      {isCurrent && trying.error && <ProblemNotice error={trying.error} />}
    </div>
  );
}
