import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { RecordLinks } from '../../campaign/links';
import { Stamp } from '../../components/stamp';
import { ROLE_NAMES } from './roles';

export interface HolderProps {
  of: Pick<Schemas['Key'], 'name' | 'role' | 'characters'>;
}

/** Whom a key or an invite is for. */
export function Holder({ of: { name, role, characters } }: HolderProps): ReactNode {
  return (
    <>
      <strong>{name}</strong> <Stamp>{ROLE_NAMES[role]}</Stamp>
      {characters.length > 0 && (
        <>
          {' plays '}
          <RecordLinks type="character" records={characters} />
        </>
      )}
    </>
  );
}
