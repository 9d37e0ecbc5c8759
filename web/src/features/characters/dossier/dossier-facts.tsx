import type { ReactNode } from 'react';
import type { Schemas } from '../../../api/types';
import { RecordLink } from '../../../campaign/links';
import { AliasList } from '../../../components/alias-list';
import { AnnotationFacts } from '../../../components/annotations';
import { Fact, Facts } from '../../../components/facts';
import { PeriodNote } from '../../../components/period';
import { RevealButton, SecretMark } from '../../../components/secret-mark';
import { hasBegun } from '../../../text/describe-period';
import { secrecyOfDisguise } from '../character-stamps';
import { imageUrl, Portrait } from '../portrait';
import { AssignmentFacts } from './assignment-facts';
import { DateAndPlace } from './date-and-place';
import classes from './dossier.module.css';
import { PupilsFact } from './pupils-fact';
import { revealAlias, revealDeed, revealMembership, revealTeacher } from './reveal';

interface Props {
  character: Schemas['Character'];
}

export function DossierFacts({ character }: Props): ReactNode {
  const { id, name, portrait, status, possibleStatus, born, died } = character;
  return (
    <>
      <div className={classes.picture}>
        {portrait ? (
          <img
            src={imageUrl(portrait, 'url')}
            width={portrait.width}
            height={portrait.height}
            alt={`Portrait of ${name}`}
          />
        ) : (
          <Portrait character={character} size={112} />
        )}
      </div>
      <Facts>
        <AliasList
          aliases={character.aliases}
          action={(alias) => (
            <RevealButton
              compact
              of={alias}
              name={`The name ${alias.name}`}
              reveal={revealAlias(id, alias)}
            />
          )}
        />
        <Fact label={status === 'unborn' ? 'To be born' : 'Born'}>{born?.label ?? 'Unknown'}</Fact>
        <Fact label="Origin">{character.origin}</Fact>
        <FirstDeathFact character={character} />
        <Fact label="Died">
          {died && (
            <DateAndPlace type={died.kind} of={{ ...died, uncertain: possibleStatus !== null }} />
          )}
        </Fact>
        <DisguiseFact character={character} />
        <Fact label="Occupation">{character.occupation}</Fact>
        <Fact label="Affiliation">{character.affiliation}</Fact>
        <TeachersFact character={character} />
        <PupilsFact teacher={id} />
        <GroupsFact character={character} />
        <AssignmentFacts id={id} />
        <AnnotationFacts of={character} list="characters" />
      </Facts>
    </>
  );
}

function FirstDeathFact({ character: { firstDeath } }: Props): ReactNode {
  if (!firstDeath || !hasBegun(firstDeath)) return null;
  return (
    <Fact label="First Death">
      <DateAndPlace type="first-death" of={firstDeath} />
      <div className="faint">{firstDeath.manner}</div>
      <SecretMark of={firstDeath} />{' '}
      <RevealButton
        compact
        of={firstDeath}
        name="The First Death"
        reveal={revealDeed(firstDeath.id)}
      />
    </Fact>
  );
}

function DisguiseFact({ character }: Props): ReactNode {
  if (!character.publicKind) return null;
  const secrecy = secrecyOfDisguise(character);
  const params = { path: { character: character.id } };
  return (
    <Fact label="Disguise">
      Passes for a mortal <SecretMark of={secrecy} />{' '}
      <RevealButton
        compact
        of={secrecy}
        name="Their true nature"
        reveal={(api) =>
          api.PATCH('/characters/{character}', { params, body: { kindVisibility: 'public' } })
        }
      />
    </Fact>
  );
}

function TeachersFact({ character }: Props): ReactNode {
  return (
    <Fact label="Teachers">
      {character.teachers.filter(hasBegun).map((link, index) => (
        <div key={index}>
          <RecordLink type="character" record={link.character} /> <PeriodNote of={link} />{' '}
          <RevealButton
            compact
            of={link}
            name={`The teaching by ${link.character.name}`}
            reveal={revealTeacher(character.id, link)}
          />
        </div>
      ))}
    </Fact>
  );
}

function GroupsFact({ character }: Props): ReactNode {
  return (
    <Fact label="Groups">
      {character.groups.map((membership, index) => (
        <div key={index}>
          <RecordLink type="group" record={membership.group} />
          {membership.role && `, ${membership.role}`} <PeriodNote of={membership} />{' '}
          <RevealButton
            compact
            of={membership}
            name={`The membership of ${membership.group.name}`}
            reveal={revealMembership(character.id, membership)}
          />
        </div>
      ))}
    </Fact>
  );
}
