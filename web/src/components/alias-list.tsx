import type { ReactNode } from 'react';
import type { Schemas } from '../api/types';
import { hasBegun } from '../text/describe-period';
import { Fact } from './facts';
import { PeriodNote } from './period';

type Alias = Schemas['Alias'];

export interface AliasListProps {
  aliases: readonly Alias[];
  /** A button to put beside an alias. */
  action?: (alias: Alias) => ReactNode;
}

/** The other names that a character or a place has borne by the chosen date, for use inside `Facts`. */
export function AliasList({ aliases, action }: AliasListProps): ReactNode {
  return (
    <Fact label="Other names">
      {aliases.filter(hasBegun).map((alias, index) => (
        <div key={index}>
          {alias.name} <PeriodNote of={alias} /> {action?.(alias)}
        </div>
      ))}
    </Fact>
  );
}
