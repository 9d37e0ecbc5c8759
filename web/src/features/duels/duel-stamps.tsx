import type { ReactNode } from 'react';
import { SecretMark } from '../../components/secret-mark';
import { Stamp } from '../../components/stamp';
import type { Duel } from './duel-words';

export function DuelStamps({ duel }: { duel: Duel }): ReactNode {
  return (
    <>
      {duel.status === 'challenged' && <Stamp tone="warning">Challenge</Stamp>}{' '}
      {duel.status === 'open' && <Stamp tone="living">Under way</Stamp>}{' '}
      {duel.holyGround && <Stamp tone="grave">Holy ground</Stamp>} <SecretMark of={duel} />
    </>
  );
}
