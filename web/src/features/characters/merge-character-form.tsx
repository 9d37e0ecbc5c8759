import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { useGoTo } from '../../campaign/links';
import { pathOf } from '../../campaign/paths';
import { AliasList } from '../../components/alias-list';
import { Fact, Facts } from '../../components/facts';
import { Loading } from '../../components/loaded';
import { Notice } from '../../components/notice';
import { ProblemNotice } from '../../components/problem-notice';
import { CheckboxField } from '../../fields/basic-fields';
import { PickerField } from '../../fields/picker-fields';
import { useFormState } from '../../forms/form-context';
import { isReference } from '../../forms/form-values';
import { SaveForm, type Send } from '../../forms/save-form';
import { useDryRun } from '../../forms/use-dry-run';
import { StorytellerNotes } from '../../prose/storyteller-notes';
import { RejudgedList } from '../deeds/rejudged';
import { CharacterStamps } from './character-stamps';
import { Portrait } from './portrait';

type Merged = Schemas['WrittenCharacter'];

interface MergeValues {
  into: string;
  override: boolean;
}

export function MergeCharacterForm({ character }: { character: Schemas['Character'] }): ReactNode {
  const { campaign } = useCampaign();
  const goTo = useGoTo();
  const params = { path: { character: character.id } };
  const send: Send<MergeValues, Merged> = (api, { values }) =>
    api.POST('/characters/{character}/merge', { params, body: values });
  return (
    <SaveForm
      id={`merge character ${character.id}`}
      initialValues={{ into: '', override: false }}
      send={send}
      saved={({ name }) => `${character.name} is merged into ${name}.`}
      onSaved={(kept) => goTo(pathOf({ type: 'character', ...kept }), { replace: true })}
      submitLabel="Merge"
    >
      <p>
        Use this when two files are about one person. The deeds and ties of {character.name} will
        belong to the character that you choose, who gains this as another name.
      </p>
      <PickerField name="into" type="character" canAdd={false} label="Merge into" required />
      {campaign.enforcement === 'strict' && (
        <CheckboxField name="override" label="Merge even if a deed then breaks a Rule" />
      )}
      <MergePreview send={send} />
    </SaveForm>
  );
}

function MergePreview({ send }: { send: Send<MergeValues, Merged> }): ReactNode {
  const isPicked = isReference(useFormState<MergeValues>().state.values.into);
  const { query, isCurrent } = useDryRun(send, ({ values }) => isPicked && values.into !== '');
  return (
    <div aria-live="polite">
      {isPicked && !isCurrent && <Loading />}
      {isPicked && isCurrent && query.error && (
        <ProblemNotice error={query.error} title="They cannot be merged" />
      )}
      {isPicked && isCurrent && query.data && <MergedFile merged={query.data} />}
    </div>
  );
}

function MergedFile({ merged }: { merged: Merged }): ReactNode {
  const { name, aliases, born, firstDeath, died, heads, warnings, rejudged } = merged;
  return (
    <section className="card" aria-label="After the merge">
      <Group mb="sm" wrap="nowrap">
        <Portrait character={merged} size={64} />
        <div>
          <div className="label">After the merge</div>
          <h3>{name}</h3>
          <CharacterStamps character={merged} />
        </div>
      </Group>
      <Facts>
        <AliasList aliases={aliases} />
        <Fact label="Born">{born?.label}</Fact>
        <Fact label="First Death">{firstDeath?.date.label}</Fact>
        <Fact label="Died">{died?.date.label}</Fact>
        <Fact label="Heads taken">{heads}</Fact>
      </Facts>
      {warnings.map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
      <RejudgedList rejudged={rejudged} />
      <StorytellerNotes of={merged} />
    </section>
  );
}
