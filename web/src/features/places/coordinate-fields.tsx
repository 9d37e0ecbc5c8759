import type { ReactNode } from 'react';
import { NumberField } from '../../fields/basic-fields';
import { FieldRow } from '../../fields/field-layout';

export function CoordinateFields(): ReactNode {
  return (
    <FieldRow>
      <NumberField name="latitude" label="Latitude" allowDecimal description="North is above 0." />
      <NumberField name="longitude" label="Longitude" allowDecimal description="East is above 0." />
    </FieldRow>
  );
}
