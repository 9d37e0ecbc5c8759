import { compact } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Reference } from '../../api/types';
import { SecretMark } from '../../components/secret-mark';

/** Names those of a deed's people who are hidden, since a public deed is hidden or cut short with them. */
export function HiddenPeople({ people }: { people: readonly (Reference | null)[] }): ReactNode {
  return compact(people).map(({ id, name }) => (
    <span key={id}>
      {' '}
      <SecretMark of={{ id }} what={name} />
    </span>
  ));
}
