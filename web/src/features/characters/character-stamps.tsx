import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types';
import { SecretMark, type Secrecy } from '../../components/secret-mark';
import { Stamp } from '../../components/stamp';
import { describeStatus, KINDS, type Standing } from './character-words';

type Character = Schemas['Character'];

const TONES = { alive: 'living', dead: 'grave', vanished: 'plain', unborn: 'plain' } as const;

/** What a character is, whether they live, and what of that is secret. */
export function CharacterStamps({ character }: { character: Character }): ReactNode {
  return (
    <>
      <Stamp>{KINDS[character.kind]}</Stamp> <StatusStamp character={character} />{' '}
      <CharacterSecrets character={character} />
    </>
  );
}

/** Marks a character who is hidden, secretly dead or disguised. */
export function CharacterSecrets({ character }: { character: Character }): ReactNode {
  return (
    <>
      <SecretMark of={character} />{' '}
      {character.died && <SecretMark of={character.died} what="Death" />}{' '}
      {character.publicKind && <SecretMark of={secrecyOfDisguise(character)} what="Disguised" />}
    </>
  );
}

export function StatusStamp({ character }: { character: Standing }): ReactNode {
  const tone = character.possibleStatus ? 'warning' : TONES[character.status];
  return <Stamp tone={tone}>{describeStatus(character)}</Stamp>;
}

/** A character's `knownTo` opens their disguise only if they are public themselves. */
export function secrecyOfDisguise({ kindVisibility, visibility, knownTo }: Character): Secrecy {
  return { visibility: kindVisibility, knownTo: visibility === 'public' ? knownTo : [] };
}
