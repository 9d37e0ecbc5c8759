import type { ReactNode } from 'react';
import { useCampaign } from '../../campaign/campaign-context';
import { CampaignLink } from '../../campaign/links';
import { pathOf } from '../../campaign/paths';
import { useRead } from '../../campaign/queries';
import { Loaded } from '../../components/loaded';
import { formatNumber } from '../../text/words';
import classes from './overview.module.css';

/** The state of the Game, in four figures. */
export function GameFigures({ characterCount }: { characterCount: number }): ReactNode {
  const { asOf, campaign, may } = useCampaign();
  const query = { limit: 1, asOf };
  const game = useRead('/game', { query });
  const heads = useRead('/beheadings', { query }).data?.total;
  // Closed sheets keep others' broken Rules from the viewer, so a count of them would be too low.
  const seesBreaches = may.seesSecrets || campaign.openSheets;
  const breaches = useRead(
    '/beheadings',
    { query: { ...query, breach: 'true' } },
    { enabled: seesBreaches },
  ).data?.total;
  return (
    <Loaded query={game}>
      {({ remaining, gathering, prize, uncertain }) => (
        <ul className={classes.figures}>
          <Figure to="game" value={remaining.total}>
            {remaining.total === 1 ? 'immortal remains' : 'immortals remain'}
            {uncertain && ', perhaps'}
          </Figure>
          <Figure to="beheadings" value={heads}>
            {heads === 1 ? 'head taken' : 'heads taken'}
          </Figure>
          {seesBreaches ? (
            <Figure to="beheadings?breach=true" value={breaches}>
              against the Rules
            </Figure>
          ) : (
            <Figure to="characters" value={characterCount}>
              on the roster
            </Figure>
          )}
          {prize ? (
            <Figure to={pathOf({ type: 'prize', id: prize.id })} value={prize.date.label}>
              the Prize is won
            </Figure>
          ) : (
            <Figure to="game" value={gathering?.date.label ?? 'Not yet'}>
              the Gathering
            </Figure>
          )}
        </ul>
      )}
    </Loaded>
  );
}

interface FigureProps {
  to: string;
  value: number | string | undefined;
  children: ReactNode;
}

function Figure({ to, value = '…', children }: FigureProps): ReactNode {
  return (
    <li>
      <CampaignLink to={to} className={`card ${classes.figure}`}>
        <strong data-words={typeof value === 'string' || undefined}>
          {typeof value === 'number' ? formatNumber(value) : value}
        </strong>{' '}
        <span className="label">{children}</span>
      </CampaignLink>
    </li>
  );
}
