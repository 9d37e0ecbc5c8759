import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { SecretMark, type Secrecy } from '../../components/secret-mark';
import { Stamp } from '../../components/stamp';

type Deed = Schemas['Deed'];

export function DeedStamps({ deed }: { deed: Deed }): ReactNode {
  const isBeheading = deed.kind === 'beheading';
  return (
    <>
      {isBeheading && deed.holyGround && <Stamp tone="living">Holy ground</Stamp>}{' '}
      {Boolean(deed.verdict?.breaches.length) && <Stamp tone="grave">Rule broken</Stamp>}{' '}
      {isBeheading && deed.backstory && <Stamp>Backstory</Stamp>}{' '}
      {deed.kind === 'prize' && deed.disputed && <Stamp tone="grave">Disputed</Stamp>}{' '}
      <SecretMark of={deed} />{' '}
      {'victorVisibility' in deed && (
        <SecretMark of={secrecyOfVictor(deed)} what={isBeheading ? 'Victor' : 'Killer'} />
      )}
    </>
  );
}

export function secrecyOfVictor(deed: Schemas['Beheading' | 'Death']): Secrecy {
  return { visibility: deed.victorVisibility, knownTo: deed.knownTo };
}
