import type { ReactNode } from 'react';
import type { Visibility } from '../api/types';
import { useCampaign } from '../campaign/campaign-context';
import { useField } from '../forms/form-context';
import { SelectField } from './basic-fields';
import { FieldRow } from './field-layout';
import { PickerListField } from './picker-fields';

export const AUDIENCES: Record<Visibility, string> = {
  public: 'Everyone',
  watchers: 'Watchers',
  storyteller: 'Only the Storyteller',
};

/** The Storyteller's fields `visibility` and `knownTo`, of the form itself or of its part at `path`. */
export function SecrecyFields({
  path,
  label = 'Seen by',
}: {
  path?: string;
  label?: string;
}): ReactNode {
  const { may } = useCampaign();
  return may.manage && <Fields prefix={path ? `${path}.` : ''} label={label} />;
}

function Fields({ prefix, label }: { prefix: string; label: string }): ReactNode {
  const isSecret = useField<Visibility>(`${prefix}visibility`).value !== 'public';
  return (
    <FieldRow>
      <SelectField name={`${prefix}visibility`} label={label} options={AUDIENCES} />
      {isSecret && (
        <PickerListField
          name={`${prefix}knownTo`}
          type="character"
          canAdd={false}
          label="And by the players of"
        />
      )}
    </FieldRow>
  );
}
