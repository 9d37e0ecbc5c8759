import type { Scope } from '../../../core/auth/scope.js';
import { findCharacterSecrecy } from '../../../core/visibility/character-secrecy.repository.js';
import { sameJson } from '../../../domain/json/clone-json.js';
import type { DeedVisibility } from '../../../domain/rules/deed-rules.js';
import { peopleOf, type PeopleFields } from '../../../domain/rules/facts.js';
import {
  keepSecrecy,
  mostSecret,
  visibilityOfNature,
  type CharacterSecrecy,
  type Visibility,
} from '../../../domain/visibility.js';

const FIELDS = ['visibility', 'victorVisibility'] as const;

type Visibilities = Record<(typeof FIELDS)[number], Visibility>;

/** A deed, or a report of one, before or after a change. */
export interface DeedVersion extends Readonly<Visibilities> {
  readonly facts: PeopleFields;
}

/**
 * The visibilities to raise, so that a change that takes a hidden character out of a deed reveals
 * nothing that was hidden along with them. A visibility that the request states is left as it is.
 */
export async function findKeptSecrets(
  scope: Scope,
  kind: DeedVisibility,
  [before, after]: readonly [DeedVersion, DeedVersion],
  stated: Partial<Visibilities>,
): Promise<Partial<Visibilities>> {
  const [was, now] = [peopleOf(before.facts), peopleOf(after.facts)];
  if (sameJson(was, now)) return {};
  const ids = [...was, ...now].map(({ character }) => character);
  const people = await findCharacterSecrecy(scope, ids);
  const hidBefore = hiddenByPeople(kind, before.facts, people);
  const hidAfter = hiddenByPeople(kind, after.facts, people);
  const kept: Partial<Visibilities> = {};
  for (const field of FIELDS) {
    const level = keepSecrecy(after[field], hidBefore[field], hidAfter[field]);
    if (!stated[field] && level !== after[field]) kept[field] = level;
  }
  return kept;
}

export function describeKeptSecrets(kept: Partial<Visibilities>): string[] {
  return Object.entries(kept).map(
    ([field, level]) =>
      `A hidden character was taken out, so ${field} is now ${level}, to keep what was hidden with them. Set ${field} to reveal it.`,
  );
}

/** How far its people alone hide a deed and its victor, as `Viewer` decides it on reading. */
function hiddenByPeople(
  kind: DeedVisibility,
  facts: PeopleFields,
  secrecy: ReadonlyMap<string, CharacterSecrecy>,
): Visibilities {
  const people = peopleOf(facts).slice(0, kind.hiddenWithAnyPerson ? undefined : 1);
  const levels = people.flatMap(({ character }) => {
    const person = secrecy.get(character);
    if (!person) return [];
    const mayBeMortal = kind.happensToMortals === true || character === facts.others?.target;
    return mayBeMortal ? person.visibility : visibilityOfNature(person);
  });
  return {
    visibility: mostSecret(...levels),
    victorVisibility: secrecy.get(facts.victor ?? '')?.visibility ?? 'public',
  };
}
