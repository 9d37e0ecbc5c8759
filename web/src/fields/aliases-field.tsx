import type { ReactNode } from 'react';
import type { Schemas } from '../api/types';
import { TextField } from './basic-fields';
import { ListField } from './field-layout';
import { PeriodFields, toPeriodValues, type PeriodValues } from './period-fields';

export interface AliasValues extends PeriodValues {
  name: string;
}

export function toAliasValues(stored?: Schemas['Alias']): AliasValues {
  return { name: stored?.name ?? '', ...toPeriodValues(stored) };
}

/** The form's `aliases`. */
export function AliasesField(): ReactNode {
  return (
    <ListField name="aliases" label="Other names" itemName="a name" newItem={toAliasValues()}>
      {(path) => (
        <>
          <TextField name={`${path}.name`} label="Other name" required />
          <PeriodFields path={path} />
        </>
      )}
    </ListField>
  );
}
