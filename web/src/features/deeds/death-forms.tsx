import type { ReactNode } from 'react';
import type { Reference, Schemas, Visibility } from '../../api/types';
import { CheckboxField, TextField } from '../../fields/basic-fields';
import { FieldRow } from '../../fields/field-layout';
import type { Picked } from '../../fields/picker';
import { PickerField } from '../../fields/picker-fields';
import { WhenAndWhereFields } from './deed-fields';
import { AmendDeedForm, NewDeedForm, type DeedLayout } from './deed-form';
import { toDeedValues, toRequest, type DeedValues } from './deed-values';

interface DeathValues extends DeedValues {
  cause: string | null;
  killer: Picked;
  victorVisibility: Visibility | null;
}

interface FirstDeathValues extends DeedValues {
  manner: string | null;
  violent: boolean;
}

function toDeathValues(deed?: Schemas['Death']): DeathValues {
  const { cause = null, killer = null } = deed ?? {};
  return { ...toDeedValues(deed), cause, killer, victorVisibility: null };
}

function toFirstDeathValues(deed?: Schemas['FirstDeath']): FirstDeathValues {
  return { ...toDeedValues(deed), manner: deed?.manner ?? null, violent: deed?.violent ?? true };
}

const DEATH: DeedLayout<DeathValues> = {
  fields: (
    <>
      <WhenAndWhereFields />
      <FieldRow>
        <TextField name="cause" label="Cause" placeholder="Old age, shot…" />
        <PickerField name="killer" type="character" label="Killer" description="Gains nothing." />
      </FieldRow>
    </>
  ),
  picked: ({ killer }) => [killer],
  hasVictor: true,
};

const FIRST_DEATH: DeedLayout<FirstDeathValues> = {
  fields: (
    <>
      <WhenAndWhereFields />
      <TextField name="manner" label="Manner" placeholder="Run through in battle…" />
      <CheckboxField name="violent" label="A violent death" />
    </>
  ),
};

export function NewDeathForm({ character }: { character: Reference }): ReactNode {
  const params = { path: { character: character.id } };
  return (
    <NewDeedForm
      {...DEATH}
      id={`new death ${character.id}`}
      initialValues={toDeathValues()}
      record={(api, values) =>
        api.POST('/characters/{character}/death', { params, body: toRequest(values) })
      }
      submitLabel="Record the death"
    />
  );
}

export function NewFirstDeathForm({ character }: { character: Reference }): ReactNode {
  const params = { path: { character: character.id } };
  return (
    <NewDeedForm
      {...FIRST_DEATH}
      id={`new first death ${character.id}`}
      initialValues={toFirstDeathValues()}
      record={(api, values) =>
        api.POST('/characters/{character}/first-death', { params, body: toRequest(values) })
      }
      submitLabel="Record the First Death"
    />
  );
}

export function AmendDeathForm({ deed }: { deed: Schemas['Death'] }): ReactNode {
  return <AmendDeedForm {...DEATH} deed={deed} toValues={toDeathValues} />;
}

export function AmendFirstDeathForm({ deed }: { deed: Schemas['FirstDeath'] }): ReactNode {
  return <AmendDeedForm {...FIRST_DEATH} deed={deed} toValues={toFirstDeathValues} />;
}
