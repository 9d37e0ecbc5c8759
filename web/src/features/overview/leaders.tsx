import { upperFirst } from 'es-toolkit';
import type { ReactNode } from 'react';
import { useCampaign } from '../../campaign/campaign-context';
import { CampaignLink, RecordLink } from '../../campaign/links';
import { useRead } from '../../campaign/queries';
import { Loaded } from '../../components/loaded';
import { Empty, Section } from '../../components/page';
import { CharacterSecrets, StatusStamp } from '../characters/character-stamps';
import { describeTally } from '../characters/character-words';
import { Portrait } from '../characters/portrait';
import classes from './overview.module.css';

const SHOWN = 8;

/** The living immortals who carry the most Quickenings. */
export function Leaders(): ReactNode {
  const { asOf } = useCampaign();
  const leaders = useRead('/characters', {
    query: { kind: 'immortal', status: 'alive', sort: '-carries', limit: SHOWN, asOf },
  });
  return (
    <Section title="Who leads" actions={<CampaignLink to="game">All who remain</CampaignLink>}>
      <Loaded query={leaders}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty>No immortal is alive at this date.</Empty>
          ) : (
            <ol className="rows">
              {items.map(({ carries = 0, ...character }) => (
                <li key={character.id} className={classes.leader}>
                  <Portrait character={character} size={52} />
                  <div>
                    <RecordLink type="character" record={character} />{' '}
                    {character.possibleStatus && <StatusStamp character={character} />}{' '}
                    <CharacterSecrets character={character} />
                    <div className="faint">
                      {upperFirst(describeTally({ ...character, carries }) || 'no head yet')}
                    </div>
                    <div
                      className={classes.bar}
                      style={{ width: `${(100 * carries) / (items[0]?.carries || 1)}%` }}
                    />
                  </div>
                </li>
              ))}
            </ol>
          )
        }
      </Loaded>
    </Section>
  );
}
