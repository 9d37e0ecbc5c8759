import { patched } from '../../domain/patch.js';
import { impliedVisibility, seenByAll, uniteCopies } from '../../domain/visibility.js';
import type { Participant } from './story-event.record.js';

/** A person whom a request lists, with ids for the character and `knownTo`. */
export type StatedParticipant = Partial<Participant> & Pick<Participant, 'character'>;

/** Completes the people that a request lists. A stored one keeps whatever the request leaves out. */
export function completeParticipants(
  stated: readonly StatedParticipant[],
  stored: readonly Participant[],
): Participant[] {
  const completed = stated.flatMap((person) => {
    const isSame = ({ character }: StatedParticipant): boolean => character === person.character;
    const isListedOnce = stated.filter(isSame).length === 1;
    return findDefaults(person, stored.filter(isSame), isListedOnce).map((defaults) =>
      patched(defaults, person),
    );
  });
  return distinctParticipants(completed);
}

/** Keeps one item for each character and role, for everyone who could see any of its copies. */
export function distinctParticipants(people: readonly Participant[]): Participant[] {
  return uniteCopies(people, ({ character, role }) => [character, role]);
}

/** The character's stored items that a listed one stands for, or else the defaults of a new one. */
function findDefaults(
  person: StatedParticipant,
  stored: readonly Participant[],
  isListedOnce: boolean,
): readonly Participant[] {
  const { character, role } = person;
  const agreeing = stored.filter((other) => role === undefined || role === other.role);
  if (agreeing.length > 0) return agreeing;
  if (isListedOnce && stored.length === 1) return stored;
  // A further role of someone who was there in secret would reveal them, so it starts as secret.
  const secrecy = seenByAll(...stored);
  return [
    {
      character,
      role: null,
      ...secrecy,
      visibility: impliedVisibility(person) ?? secrecy.visibility,
    },
  ];
}
