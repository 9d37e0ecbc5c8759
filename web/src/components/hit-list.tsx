import type { ReactNode } from 'react';
import type { Schemas } from '../api/types';
import { CampaignLink } from '../campaign/links';
import { pathOf } from '../campaign/paths';
import { toLabel } from '../text/words';
import { Annal, Annals } from './annals';
import { SecretMark, type SecretMarkProps } from './secret-mark';
import { Snippet } from './snippet';
import { Stamp } from './stamp';

type Hit = Schemas['Hit'];

/** Items of `/timeline`, by date. */
export function HitList({ hits }: { hits: readonly Hit[] }): ReactNode {
  return (
    <Annals>
      {hits.map((hit) => (
        <Annal key={`${hit.type} ${hit.id}`} when={hit.date?.label ?? 'Undated'}>
          <HitHeading hit={hit} />
          <Snippet of={hit} />
        </Annal>
      ))}
    </Annals>
  );
}

/** The titles of these say what they are, as in "Connor beheads the Kurgan". */
const SELF_EVIDENT = ['beheading', 'death', 'first-death', 'duel', 'report'];

export interface HitHeadingProps {
  hit: Hit;
  /** What it is, if not its type. */
  label?: string;
  /** Its secrecy, if more is known than the hit says. */
  secrecy?: SecretMarkProps['of'];
}

/** A hit's linked title, what it is, and what about it is secret or in doubt. */
export function HitHeading({ hit, label, secrecy = hit }: HitHeadingProps): ReactNode {
  const { type, victorId, victorVisibility = 'public' } = hit;
  return (
    <>
      <CampaignLink to={pathOf(hit)}>{hit.title}</CampaignLink>{' '}
      {!SELF_EVIDENT.includes(type) && <span className="label">{label ?? toLabel(type)}</span>}{' '}
      {hit.uncertain && <Stamp tone="warning">Perhaps not yet</Stamp>} <SecretMark of={secrecy} />{' '}
      <SecretMark
        of={victorVisibility === 'public' ? { id: victorId } : { visibility: victorVisibility }}
        what={type === 'death' ? 'Killer' : 'Victor'}
      />
    </>
  );
}
