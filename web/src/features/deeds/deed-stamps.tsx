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
      <UncertainStamp of={deed} /> <SecretMark of={deed} />{' '}
      {'victorVisibility' in deed && (
        <SecretMark of={secrecyOfVictor(deed)} what={isBeheading ? 'Victor' : 'Killer'} />
      )}
    </>
  );
}

/** Marks a deed whose vague date may lie after the chosen one. */
export function UncertainStamp({ of }: { of: { uncertain?: boolean } }): ReactNode {
  return of.uncertain && <Stamp tone="warning">Perhaps not yet</Stamp>;
}

export function secrecyOfVictor(deed: Schemas['Beheading' | 'Death']): Secrecy {
  return { visibility: deed.victorVisibility, knownTo: deed.knownTo };
}
