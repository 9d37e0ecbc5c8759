import type { ReactNode } from 'react';
import type { Schemas } from '../api/types';
import { describePeriod } from '../text/describe-period';
import { SecretMark } from './secret-mark';

export type Period = Omit<Schemas['Alias'], 'name'>;

/** When an alias or a link holds, as of the chosen date, and who knows of it. */
export function PeriodNote({ of }: { of: Period }): ReactNode {
  return (
    <>
      <span className="faint">{describePeriod(of)}</span> <SecretMark of={of} />
    </>
  );
}
