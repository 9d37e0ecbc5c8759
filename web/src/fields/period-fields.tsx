import type { ReactNode } from 'react';
import type { Reference, Schemas, Visibility } from '../api/types';
import { DateField } from './date-field';
import { FieldRow } from './field-layout';
import { SecrecyFields } from './secrecy-fields';

/** When an alias, a teacher or a membership holds, and who knows of it. */
export interface PeriodValues {
  from: string | null;
  to: string | null;
  visibility: Visibility;
  knownTo: Reference[];
}

export function toPeriodValues(stored?: Omit<Schemas['Alias'], 'name'>): PeriodValues {
  return {
    from: stored?.from?.label ?? null,
    to: stored?.to?.label ?? null,
    visibility: stored?.visibility ?? 'public',
    knownTo: stored?.knownTo ?? [],
  };
}

/** The fields of `PeriodValues`, of the form itself or of its part at `path`. */
export function PeriodFields({ path }: { path?: string }): ReactNode {
  const prefix = path ? `${path}.` : '';
  return (
    <>
      <FieldRow>
        <DateField name={`${prefix}from`} label="From" />
        <DateField name={`${prefix}to`} label="Until" />
      </FieldRow>
      <SecrecyFields path={path} />
    </>
  );
}
