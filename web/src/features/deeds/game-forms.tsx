import type { ReactNode } from 'react';
import type { Reference, Schemas } from '../../api/types';
import { PickerField } from '../../fields/picker-fields';
import { WhenAndWhereFields } from './deed-fields';
import { AmendDeedForm, NewDeedForm, type DeedLayout } from './deed-form';
import { toDeedValues, toRequest, type DeedValues } from './deed-values';

interface PrizeValues extends DeedValues {
  claimant: Reference | string;
}

function toPrizeValues(deed?: Schemas['Prize']): PrizeValues {
  return { ...toDeedValues(deed), claimant: deed?.claimant ?? '' };
}

const PRIZE: DeedLayout<PrizeValues> = {
  fields: (
    <>
      <PickerField
        name="claimant"
        type="character"
        canAdd={false}
        label="Claimant"
        description="The last immortal alive."
        required
      />
      <WhenAndWhereFields />
    </>
  ),
  picked: ({ claimant }) => [claimant || ''],
  waiting: 'Choose who claims the Prize, and you will see here whether the claim holds.',
};

export function NewGatheringForm(): ReactNode {
  return (
    <NewDeedForm
      id="new gathering"
      fields={<WhenAndWhereFields />}
      initialValues={toDeedValues()}
      record={(api, values) => api.POST('/gathering', { body: toRequest(values) })}
      submitLabel="Declare it"
    />
  );
}

export function NewPrizeForm({ claimant }: { claimant?: Reference }): ReactNode {
  return (
    <NewDeedForm
      {...PRIZE}
      id="new prize"
      initialValues={{ ...toPrizeValues(), ...(claimant && { claimant }) }}
      record={(api, values) => api.POST('/prize', { body: toRequest(values) })}
      submitLabel="Claim it"
    />
  );
}

export function AmendPrizeForm({ deed }: { deed: Schemas['Prize'] }): ReactNode {
  return <AmendDeedForm {...PRIZE} deed={deed} toValues={toPrizeValues} />;
}
