import { useDebouncedValue } from '@mantine/hooks';
import type { ReactNode } from 'react';
import type { Reference, Schemas, Visibility } from '../../../api/types';
import { useCampaign } from '../../../campaign/campaign-context';
import {
  AnnotationFields,
  toAnnotationValues,
  type AnnotationValues,
} from '../../../fields/annotation-fields';
import { SelectField, TextField } from '../../../fields/basic-fields';
import { DateField } from '../../../fields/date-field';
import { FieldRow, MoreFields } from '../../../fields/field-layout';
import type { Picked } from '../../../fields/picker';
import { SecrecyFields } from '../../../fields/secrecy-fields';
import { useFormState } from '../../../forms/form-context';
import type { Submission } from '../../../forms/use-draft-form';
import { DuelOdds } from '../../odds/duel-odds';
import { useRuleset } from '../../rulesets/use-ruleset';
import { hasDice, STAKES, type Duel } from '../duel-words';
import {
  FightersField,
  GroundFields,
  OverrideField,
  OwnDiceField,
  RefereeField,
  toFlag,
} from './duel-fields';

const PAUSE_MS = 600;

/** What the Storyteller decides on opening a duel, or on accepting a challenge. */
export interface TermsValues extends AnnotationValues {
  stakes: Duel['stakes'];
  refereed: string | null;
  date: string | null;
  place: Picked;
  holyGround: string | null;
  auto: string[];
  ownDice: string[];
  seed: string | null;
  override: boolean;
  visibility: Visibility;
  knownTo: Reference[];
}

export function toTermsValues(challenge?: Duel): TermsValues {
  return {
    stakes: challenge?.stakes ?? 'head',
    place: challenge?.place ?? null,
    visibility: challenge?.visibility ?? 'public',
    knownTo: challenge?.knownTo ?? [],
    ...{ refereed: null, date: null, holyGround: null, seed: null },
    ...{ auto: [], ownDice: [], override: false },
    ...toAnnotationValues(challenge),
  };
}

/** `fighterIds` leaves out whoever was ticked, and then replaced by another fighter. */
export function toTerms(
  { values, changes }: Submission<TermsValues>,
  fighterIds: readonly (string | null)[],
  isUsuallyRefereed: boolean,
): Schemas['DuelTermsInput'] {
  const refereed = toFlag(values.refereed) ?? isUsuallyRefereed;
  const isFighting = (id: string): boolean => fighterIds.includes(id);
  return {
    ...values,
    refereed,
    holyGround: toFlag(values.holyGround),
    auto: refereed ? values.auto.filter(isFighting) : [],
    ownDice: values.ownDice.filter(isFighting),
    seed: values.seed ?? undefined,
    // Left unstated, a duel after the campaign's present is a secret plan.
    visibility: changes.visibility,
    knownTo: changes.knownTo,
  };
}

/** The fields of `TermsValues`, with the odds once both fighters are known. */
export function TermsFields({ fighters }: { fighters: readonly Reference[] }): ReactNode {
  const ruleset = useRuleset(useCampaign().campaign.ruleset).data;
  const { values } = useFormState<TermsValues>();
  const [date] = useDebouncedValue(values.date?.trim() || undefined, PAUSE_MS);
  const refereed = toFlag(values.refereed) ?? ruleset?.swordplay.refereed;
  const swordplay = ruleset?.swordplays.find((one) => one.refereed === refereed);
  const [a, b] = fighters;
  return (
    <>
      {a && b && <DuelOdds a={a} b={b} stakes={values.stakes} date={date} />}
      <FieldRow>
        <SelectField name="stakes" label="Stakes" options={STAKES} />
        <RefereeField />
      </FieldRow>
      {swordplay && a && b && (hasDice(swordplay) || swordplay.playable) && (
        <FieldRow>
          {swordplay.playable && (
            <FightersField
              name="auto"
              label="The server plays"
              description="It answers each move at once, so nobody waits for you."
              fighters={fighters}
            />
          )}
          {hasDice(swordplay) && <OwnDiceField fighters={fighters} />}
        </FieldRow>
      )}
      <GroundFields />
      <DateField name="date" label="Date" description="If empty, the campaign’s present." />
      <OverrideField />
      <MoreFields title="Secrecy and the server’s dice">
        <SecrecyFields />
        <TextField
          name="seed"
          label="Seed"
          description="Any words. The same seed and moves give the same dice."
        />
      </MoreFields>
      <AnnotationFields />
    </>
  );
}
