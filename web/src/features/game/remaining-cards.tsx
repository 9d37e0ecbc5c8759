import { chunk } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Reference, Schemas } from '../../api/types';
import { useCampaign } from '../../campaign/campaign-context';
import { RecordLink } from '../../campaign/links';
import { useRead } from '../../campaign/queries';
import { SecretMark } from '../../components/secret-mark';
import { countOf } from '../../text/words';
import { secrecyOfDisguise, StatusStamp } from '../characters/character-stamps';
import { formatAge } from '../characters/character-words';
import { Portrait } from '../characters/portrait';
import classes from './game.module.css';

const PER_REQUEST = 50;

export function RemainingCards({ people }: { people: Reference[] }): ReactNode {
  return (
    <ul className={classes.people}>
      {chunk(people, PER_REQUEST).map((some, index) => (
        <Cards key={index} people={some} />
      ))}
    </ul>
  );
}

/** The Game gives only names, so each card is filled in once its character is read. */
function Cards({ people }: { people: Reference[] }): ReactNode {
  const { asOf } = useCampaign();
  const ids = people.map(({ id }) => id);
  const { data } = useRead('/characters', { query: { ids, limit: PER_REQUEST, asOf } });
  return people.map((person) => {
    const character = data?.items.find(({ id }) => id === person.id);
    return (
      <li key={person.id}>
        <Portrait character={character ?? person} size={56} />
        <div>
          <h3>
            <RecordLink type="character" record={person} />
          </h3>
          {character && <Details character={character} />}
        </div>
      </li>
    );
  });
}

function Details({ character }: { character: Schemas['Character'] }): ReactNode {
  const { age, heads, possibleStatus, publicKind } = character;
  return (
    <>
      {age && <div className="faint">Aged {formatAge(age)}</div>}
      {heads > 0 && <div className="faint">{countOf(heads, 'head')} taken</div>}
      {possibleStatus && <StatusStamp character={character} />} <SecretMark of={character} />{' '}
      {publicKind && <SecretMark of={secrecyOfDisguise(character)} what="Disguised" />}
    </>
  );
}
