import { Checkbox, NativeSelect } from '@mantine/core';
import { use, type ReactNode } from 'react';
import type { Schemas, Visibility } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import type { FieldProps } from '../../fields/basic-fields';
import { DateField } from '../../fields/date-field';
import { FieldRow } from '../../fields/field-layout';
import { PickerField, PickerListField } from '../../fields/picker-fields';
import { AUDIENCES } from '../../fields/secrecy-fields';
import { useField, useFormState, type Field } from '../../forms/form-context';
import { PreviewedDeedContext } from './deed-preview';

type Decided = Pick<
  Schemas['Beheading'],
  'holyGround' | 'backstory' | 'visibility' | 'victorVisibility'
>;

/** A field that the service decides unless the user does. Until then it shows what the preview says. */
function useDecidedField<Name extends keyof Decided>(name: Name): Field<Decided[Name] | undefined> {
  const field = useField<Decided[Name] | undefined>(name);
  const previewed: Partial<Decided> | undefined = use(PreviewedDeedContext);
  return { ...field, value: field.value ?? previewed?.[name] };
}

export function DecidedCheckbox({
  name,
  ...props
}: FieldProps & { name: 'holyGround' | 'backstory' }): ReactNode {
  const { value = false, onChange, error } = useDecidedField(name);
  return (
    <Checkbox
      {...props}
      checked={value}
      onChange={({ target }) => onChange(target.checked)}
      error={error}
    />
  );
}

export function WhenAndWhereFields(): ReactNode {
  const { present } = useCampaign().campaign;
  return (
    <FieldRow>
      <DateField name="date" label="Date" description={`If empty: ${present?.label ?? 'today'}.`} />
      <PickerField name="place" type="place" label="Place" />
    </FieldRow>
  );
}

/** Who sees the deed, and who sees its victor or killer. */
export function DeedSecrecyFields({ hasVictor }: { hasVictor?: boolean }): ReactNode {
  const previewed: Partial<Decided> | undefined = use(PreviewedDeedContext);
  const { values } = useFormState<Partial<Decided>>();
  const hasSecret = (['visibility', 'victorVisibility'] as const).some(
    (name) => (values[name] ?? previewed?.[name] ?? 'public') !== 'public',
  );
  return (
    <>
      <FieldRow>
        <AudienceField name="visibility" label="Seen by" />
        {hasVictor && <AudienceField name="victorVisibility" label="Who did it is known to" />}
      </FieldRow>
      {hasSecret && (
        <PickerListField
          name="knownTo"
          type="character"
          canAdd={false}
          label="The secret is shared with the players of"
        />
      )}
    </>
  );
}

function AudienceField(props: {
  name: 'visibility' | 'victorVisibility';
  label: string;
}): ReactNode {
  const { value = 'public', onChange, error } = useDecidedField(props.name);
  return (
    <NativeSelect
      label={props.label}
      data={Object.entries(AUDIENCES).map(([value, label]) => ({ value, label }))}
      value={value}
      onChange={({ target }) => onChange(target.value as Visibility)}
      error={error}
    />
  );
}
