import type { ReactNode } from 'react';
import type { Schemas } from '../api/types';
import { formatPeriod } from '../text/words';
import { SecretMark } from './secret-mark';

/** A character's or a place's other names, each with its dates. */
export function AliasList({ aliases }: { aliases: readonly Schemas['Alias'][] }): ReactNode {
  return aliases.map((alias) => (
    <div key={alias.name}>
      {alias.name} <span className="faint">{formatPeriod(alias.from, alias.to)}</span>{' '}
      <SecretMark of={alias} />
    </div>
  ));
}
