import { memo, type ReactNode } from 'react';
import type { Schemas } from '../../../api/types';
import { RecordLink } from '../../../campaign/links';
import { SecretMark } from '../../../components/secret-mark';
import { CharacterStamps } from '../character-stamps';
import { describeTally, formatAge, formatLifespan } from '../character-words';
import { Portrait } from '../portrait';
import classes from './roster.module.css';

const ALIASES_SHOWN = 3;

export const RosterCard = memo(function RosterCard({
  character,
}: {
  character: Schemas['Character'];
}): ReactNode {
  const { age, possibleStatus } = character;
  const aliases = character.aliases.filter(({ tense = 'current' }) => tense === 'current');
  const figures = [age && !possibleStatus && `Aged ${formatAge(age)}`, describeTally(character)];
  return (
    <>
      <Portrait character={character} size={72} />
      <div>
        <h2>
          <RecordLink type="character" record={character} />
        </h2>
        {aliases.length > 0 && (
          <p className={classes.aliases}>
            {aliases.slice(0, ALIASES_SHOWN).map((alias, index) => (
              <span key={index}>
                {index > 0 && ', '}
                {alias.uncertain && 'perhaps '}
                {alias.name}
                {alias.visibility !== 'public' && ' '}
                <SecretMark of={{ visibility: alias.visibility }} />
              </span>
            ))}
            {aliases.length > ALIASES_SHOWN && ` and ${aliases.length - ALIASES_SHOWN} more`}
          </p>
        )}
        <p className="faint">
          {formatLifespan(character)}
          <span className={classes.figures}>{figures.filter(Boolean).join(' · ')}</span>
        </p>
        <CharacterStamps character={character} />
      </div>
    </>
  );
});
