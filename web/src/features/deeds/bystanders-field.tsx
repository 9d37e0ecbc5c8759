import type { ReactNode } from 'react';
import { NumberField } from '../../fields/basic-fields';
import { FieldRow, ListField } from '../../fields/field-layout';
import { PickerField } from '../../fields/picker-fields';

/** The `bystanders` of a beheading, or of a report of one. */
export function BystandersField(): ReactNode {
  return (
    <ListField
      name="bystanders"
      label="Bystanders"
      itemName="a bystander"
      newItem={{ character: '', distanceMeters: null }}
    >
      {(path) => (
        <FieldRow>
          <PickerField name={`${path}.character`} type="character" label="Bystander" required />
          <NumberField name={`${path}.distanceMeters`} label="Metres away" allowDecimal />
        </FieldRow>
      )}
    </ListField>
  );
}
