import { omit } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Reference, Schemas, Visibility } from '../../api/types';
import { CheckboxField } from '../../fields/basic-fields';
import { FieldRow, MoreFields } from '../../fields/field-layout';
import type { Picked } from '../../fields/picker';
import { PickerField, PickerListField } from '../../fields/picker-fields';
import { useFormState } from '../../forms/form-context';
import { toReference, type Sent } from '../../forms/form-values';
import { BystandersField } from './bystanders-field';
import { toMergePatch } from '../rulesets/merge-patch';
import { ChoicesField } from './choices-field';
import { DecidedCheckbox, WhenAndWhereFields } from './deed-fields';
import { AmendDeedForm, NewDeedForm, type DeedLayout } from './deed-form';
import { toDeedValues, toRequest, type DeedValues } from './deed-values';

type Beheading = Schemas['Beheading'];

interface BeheadingValues extends DeedValues {
  victim: Reference | string;
  victor: Picked;
  victorUnknown: boolean;
  bodyDestroyed: boolean;
  partners: Reference[];
  bystanders: { character: Reference | string; distanceMeters: number | null }[];
  holyGround: boolean | null;
  backstory: boolean | null;
  ranged: boolean;
  choices: Record<string, unknown>;
  victorVisibility: Visibility | null;
}

export interface NewBeheadingProps {
  victim?: Reference;
  victor?: Reference;
  place?: Reference;
}

function toValues(deed?: Beheading): BeheadingValues {
  return {
    ...toDeedValues(deed),
    victim: deed?.victim ?? '',
    victor: deed?.victor ?? null,
    victorUnknown: deed?.victorUnknown ?? false,
    bodyDestroyed: deed?.bodyDestroyed ?? false,
    partners: deed?.partners ?? [],
    bystanders: deed?.bystanders ?? [],
    holyGround: null,
    backstory: null,
    ranged: deed?.ranged ?? false,
    choices: deed?.choices ?? {},
    victorVisibility: null,
  };
}

/** The boxes that say that there is no victor are out of sight while one is named. */
function findUnseen({ victor }: Sent<BeheadingValues>): ('victorUnknown' | 'bodyDestroyed')[] {
  return victor ? ['victorUnknown', 'bodyDestroyed'] : [];
}

const LAYOUT: DeedLayout<BeheadingValues> = {
  fields: <MainFields />,
  moreFields: <OtherFields />,
  picked: ({ victim, victor, partners, bystanders }) => [
    victim || '',
    victor,
    ...partners,
    ...bystanders.map(({ character }) => character || ''),
  ],
  waiting:
    'Choose who loses their head, and pick each name from its list. The verdict shows here, with any broken Rule and the later fates that change.',
  hasVictor: true,
};

export function NewBeheadingForm({ victim, victor, place }: NewBeheadingProps): ReactNode {
  return (
    <NewDeedForm
      {...LAYOUT}
      id={`new beheading ${[victim?.id, victor?.id, place?.id].join()}`}
      initialValues={{
        ...toValues(),
        ...(victim && { victim: toReference(victim) }),
        ...(victor && { victor: toReference(victor) }),
        ...(place && { place: toReference(place) }),
      }}
      record={(api, values) =>
        api.POST('/beheadings', { body: omit(toRequest(values), findUnseen(values)) })
      }
      submitLabel="Record the beheading"
      opensPage
    />
  );
}

export function AmendBeheadingForm({ deed }: { deed: Beheading }): ReactNode {
  return (
    <AmendDeedForm
      {...LAYOUT}
      deed={deed}
      toValues={toValues}
      toPatch={({ values, changes }) => {
        const choices = toMergePatch(deed.choices, changes.choices ?? deed.choices);
        return {
          ...omit(toRequest(changes), findUnseen(values)),
          // An empty patch would take back every choice.
          choices: Object.keys(choices).length > 0 ? choices : undefined,
        };
      }}
    />
  );
}

function MainFields(): ReactNode {
  const { victor } = useFormState<BeheadingValues>().values;
  return (
    <>
      <FieldRow>
        <PickerField name="victor" type="character" label="Victor" description="Who strikes." />
        <PickerField
          name="victim"
          type="character"
          label="Victim"
          description="Who loses their head."
          required
        />
      </FieldRow>
      <WhenAndWhereFields />
      <DecidedCheckbox name="holyGround" label="On holy ground" />
      {!victor && <CheckboxField name="victorUnknown" label="Nobody knows who struck" />}
    </>
  );
}

function OtherFields(): ReactNode {
  const { values, base } = useFormState<BeheadingValues>();
  return (
    <>
      <MoreFields
        title="Who else was there"
        open={base.partners.length + base.bystanders.length > 0}
      >
        <PickerListField
          name="partners"
          type="character"
          label="Partners"
          description="Who fought on the victor’s side."
        />
        <BystandersField />
      </MoreFields>
      <ChoicesField />
      <MoreFields title="How it was done">
        <DecidedCheckbox
          name="backstory"
          label="It is backstory"
          description="The victor’s sheet counts it already, so they gain nothing more."
        />
        <CheckboxField name="ranged" label="With a ranged weapon or a spell" />
        {!values.victor && (
          <CheckboxField
            name="bodyDestroyed"
            label="The body was destroyed"
            description="Nobody took the head."
          />
        )}
      </MoreFields>
    </>
  );
}
