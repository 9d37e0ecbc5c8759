import { Checkbox, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Reference } from '../../../api/types';
import { useCampaign } from '../../../campaign/campaign-context';
import { CheckboxField, SelectField, type FieldProps } from '../../../fields/basic-fields';
import { FieldRow } from '../../../fields/field-layout';
import { PickerField } from '../../../fields/picker-fields';
import { useField } from '../../../forms/form-context';
import { useRuleset } from '../../rulesets/use-ruleset';

const GROUNDS = { '': 'As the place is', true: 'Holy ground', false: 'Not holy' };
const REFEREES = { true: 'The server, blow by blow', false: 'The table, by its own rules' };

export function toOptions(characters: readonly Reference[]): Record<string, string> {
  return Object.fromEntries(characters.map(({ id, name }) => [id, name]));
}

/** A choice of "true", "false" or nothing, as a request has it. */
export function toFlag(choice: string | null): boolean | undefined {
  return choice === null ? undefined : choice === 'true';
}

/** The form's `place` and `holyGround`. */
export function GroundFields(): ReactNode {
  return (
    <FieldRow>
      <PickerField name="place" type="place" label="Place" />
      <SelectField name="holyGround" label="Ground" options={GROUNDS} />
    </FieldRow>
  );
}

/** The form's `override`, which matters only to the Storyteller of a strict campaign. */
export function OverrideField(): ReactNode {
  const { campaign, may } = useCampaign();
  if (!may.manage || campaign.enforcement !== 'strict') return null;
  return <CheckboxField name="override" label="Allow it even if it breaks a Rule" />;
}

/** The form's `refereed`, if the rulebook leaves a choice. While it is null, the rulebook's usual way holds. */
export function RefereeField(): ReactNode {
  const ruleset = useRuleset(useCampaign().campaign.ruleset).data;
  if (!ruleset || ruleset.swordplays.length < 2) return null;
  const { refereed } = ruleset.swordplay;
  const other = `${!refereed}` as const;
  const options = { '': REFEREES[`${refereed}`], [other]: REFEREES[other] };
  return <SelectField name="refereed" label="Judged by" options={options} />;
}

export interface FightersFieldProps extends FieldProps {
  fighters: readonly Reference[];
}

/** Some of a duel's fighters, as a list of ids. */
export function FightersField({ name, fighters, ...props }: FightersFieldProps): ReactNode {
  const { value, onChange, error } = useField<string[]>(name);
  return (
    <Checkbox.Group {...props} value={value} onChange={onChange} error={error}>
      <Stack gap="xs" my="xs">
        {fighters.map((fighter) => (
          <Checkbox key={fighter.id} value={fighter.id} label={fighter.name} />
        ))}
      </Stack>
    </Checkbox.Group>
  );
}

export function OwnDiceField({ fighters }: Pick<FightersFieldProps, 'fighters'>): ReactNode {
  return (
    <FightersField
      name="ownDice"
      label="Real dice for"
      description="The duel asks their player what each roll shows, and takes their word."
      fighters={fighters}
    />
  );
}
