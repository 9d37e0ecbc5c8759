import type { ReactNode } from 'react';
import type { Reference, Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { CampaignLink } from '../../campaign/links';
import { useRead } from '../../campaign/queries';
import { Loaded } from '../../components/loaded';
import { countOf } from '../../text/words';
import { lineagePath } from './lineage-kinds';

/** More heirs than this are counted, and not named. */
const NAMED_HEIRS = 4;

const LOSSES: Partial<Record<Schemas['Account']['account'], string>> = {
  ether: 'lost to the ether',
  ground: 'lost to the ground',
  unknown: 'in unknown hands',
};

/** Says where a character's Quickening has gone. It shows nothing while they hold it, or have none. */
export function HolderLine({ character }: { character: string }): ReactNode {
  const { asOf } = useCampaign();
  const query = useRead('/characters/{character}/holder', { path: { character }, query: { asOf } });
  // Most often there is nothing to say, so no room is kept for it.
  if (query.isPending) return <span hidden data-loading />;
  return <Loaded query={query}>{(holder) => <Whereabouts holder={holder} />}</Loaded>;
}

function Whereabouts({ holder }: { holder: Schemas['Holder'] }): ReactNode {
  const { account, character, path, uncertain } = holder;
  const between = path.slice(1, character ? -1 : undefined);
  if (!account || (character && path.length === 1)) return null;
  const named = between.length > NAMED_HEIRS ? between.slice(0, NAMED_HEIRS - 1) : between;
  return (
    <p>
      {path[0]?.name}’s Quickening {uncertain ? 'is perhaps' : 'is'}{' '}
      {character ? (
        <>
          held by{' '}
          <strong>
            <HeirLink heir={character} />
          </strong>
        </>
      ) : (
        (LOSSES[account] ?? 'held by nobody')
      )}
      {named.map((heir, index) => (
        <span key={heir.id}>
          {index === 0 ? ', after passing through ' : ', then '}
          <HeirLink heir={heir} />
        </span>
      ))}
      {named.length < between.length && `, then ${countOf(between.length - named.length, 'other')}`}
      .
    </p>
  );
}

function HeirLink({ heir }: { heir: Reference }): ReactNode {
  return <CampaignLink to={lineagePath(heir)}>{heir.name}</CampaignLink>;
}
