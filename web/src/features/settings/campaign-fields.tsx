import type { ReactNode } from 'react';
import { CheckboxField, SelectField } from '../../fields/basic-fields';
import { DateField } from '../../fields/date-field';

export const ENFORCEMENTS = {
  consequences: 'Is recorded, with its penalty',
  strict: 'Is refused, unless you override',
};

export function PublicField(): ReactNode {
  return (
    <CheckboxField
      name="public"
      label="Public"
      description="Anyone who can reach this site may read what is not secret. Otherwise only those whom you invite can."
    />
  );
}

export function PresentField(): ReactNode {
  return (
    <DateField
      name="present"
      label="The story’s present"
      placeholder="Today"
      description="A deed with no date happens then, and a later one is a secret plan."
    />
  );
}

export function EnforcementField(): ReactNode {
  return (
    <SelectField
      name="enforcement"
      label="A deed that breaks a Rule"
      description="Such as a beheading on holy ground, or two against one."
      options={ENFORCEMENTS}
    />
  );
}
