import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { CampaignLink } from '../../campaign/links';
import { formatNumber } from '../../text/words';
import { CharacterSecrets } from '../characters/character-stamps';
import { lineagePath } from './lineage-kinds';
import classes from './lineage.module.css';

export interface LivingHoldersProps {
  /** The living who carry the most. */
  holders: readonly Schemas['Character'][];
  /** The id or slug of the one whose lineage is shown. */
  current: string;
}

export function LivingHolders({ holders, current }: LivingHoldersProps): ReactNode {
  if (holders.length === 0) return null;
  return (
    <nav aria-label="Living holders" className={classes.holders}>
      <span className="label">Living holders</span>
      {holders.map((holder) => (
        <span key={holder.id}>
          <CampaignLink
            to={lineagePath(holder)}
            aria-current={[holder.id, holder.slug].includes(current)}
          >
            {holder.name}
          </CampaignLink>{' '}
          <small className="faint">{formatNumber(holder.carries ?? 0)}</small>{' '}
          <CharacterSecrets character={holder} />
        </span>
      ))}
      <CampaignLink to="characters?sort=-carries&status=alive" className="label">
        See all
      </CampaignLink>
    </nav>
  );
}
