import type { ReactNode } from 'react';
import type { Schemas } from '../api/types';
import { CampaignLink } from '../campaign/links';
import { pathOf } from '../campaign/paths';
import { toLabel } from '../text/words';
import { Annal, Annals } from './annals';
import { SecretMark } from './secret-mark';
import { Snippet } from './snippet';
import { Stamp } from './stamp';

/** Items of `/timeline`, by date. */
export function HitList({ hits }: { hits: readonly Schemas['Hit'][] }): ReactNode {
  return (
    <Annals>
      {hits.map((hit) => (
        <Annal key={`${hit.type} ${hit.id}`} when={hit.date?.label ?? 'Undated'}>
          <CampaignLink to={pathOf(hit)}>{hit.title}</CampaignLink>{' '}
          <span className="label">{toLabel(hit.type)}</span>{' '}
          {hit.uncertain && <Stamp tone="warning">Perhaps not yet</Stamp>} <SecretMark of={hit} />
          {hit.snippet && (
            <p className="faint">
              <Snippet text={hit.snippet} />
            </p>
          )}
        </Annal>
      ))}
    </Annals>
  );
}
