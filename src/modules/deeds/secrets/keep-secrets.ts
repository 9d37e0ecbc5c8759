import { compact, pick } from 'es-toolkit';
import type { Scope } from '../../../core/auth/scope.js';
import { findCharacterSecrecy } from '../../../core/visibility/character-secrecy.repository.js';
import { sameJson } from '../../../domain/json/clone-json.js';
import type { DeedVisibility } from '../../../domain/rules/deed-rules.js';
import { killerIn, peopleOf, type Facts, type PeopleFields } from '../../../domain/rules/facts.js';
import {
  type CharacterSecrecy,
  type DeedSecrecy,
  isWithin,
  PUBLIC,
  restrictDeed,
  type Secrecy,
  secrecyOfNature,
  secrecyOfVictor,
  seenByAll,
} from '../../../domain/visibility.js';

const FIELDS = ['visibility', 'victorVisibility', 'knownTo'] as const;

const AUDIENCES = {
  public: 'open to everyone',
  watchers: 'known only to the Watchers and the Storyteller',
  storyteller: 'known only to the Storyteller',
};

/** A deed, or a report of one, before or after a change. */
export interface DeedVersion extends DeedSecrecy {
  readonly facts: Facts;
}

/**
 * The fields to make more secret, so that a change that takes a hidden character out of a deed reveals
 * nothing that was hidden along with them. A field that the request states is left as it is.
 */
export async function findKeptSecrets(
  scope: Scope,
  kind: DeedVisibility,
  [before, after]: readonly [DeedVersion, DeedVersion],
  stated: Partial<DeedSecrecy>,
): Promise<Partial<DeedSecrecy>> {
  const [was, now] = [peopleOf(before.facts), peopleOf(after.facts)];
  const [killerWas, killerNow] = [killerIn(before.facts), killerIn(after.facts)];
  if (sameJson(was, now) && killerWas === killerNow) return {};
  const ids = compact([
    ...[...was, ...now].map(({ character }) => character),
    killerWas,
    killerNow,
  ]);
  const people = await findCharacterSecrecy(scope, ids);
  const hidBefore = hiddenByPeople(kind, before.facts, people);
  const hidAfter = hiddenByPeople(kind, after.facts, people);
  const limit = (part: 'whole' | 'victor', own: Secrecy): Secrecy =>
    isWithin(seenByAll(own, hidAfter[part]), hidBefore[part]) ? PUBLIC : hidBefore[part];
  const kept = restrictDeed(
    after,
    stated.visibility ? PUBLIC : limit('whole', after),
    stated.victorVisibility ? PUBLIC : limit('victor', secrecyOfVictor(after)),
  );
  const isSet = (field: keyof DeedSecrecy): boolean =>
    stated[field] !== undefined && (field !== 'knownTo' || scope.viewer.may('shareSecrets'));
  return pick(
    kept,
    FIELDS.filter((field) => !isSet(field) && !sameJson(kept[field], after[field])),
  );
}

export function describeKeptSecrets(kept: Partial<DeedSecrecy>): string[] {
  const { visibility, victorVisibility, knownTo } = kept;
  return compact([
    visibility && `this is now ${AUDIENCES[visibility]}`,
    victorVisibility && `who did it is now ${AUDIENCES[victorVisibility]}`,
    knownTo && 'the list of players who share the secret has changed',
  ]).map(
    (change) => `A hidden character was taken out. To keep what was hidden with them, ${change}.`,
  );
}

/** How far its people alone hide a deed and its victor, as `Viewer` decides it on reading. */
function hiddenByPeople(
  kind: DeedVisibility,
  facts: Facts & PeopleFields,
  secrecy: ReadonlyMap<string, CharacterSecrecy>,
): { whole: Secrecy; victor: Secrecy } {
  const people = peopleOf(facts).slice(0, kind.hiddenWithAnyPerson ? undefined : 1);
  const levels = people.flatMap(({ character }) => {
    const person = secrecy.get(character);
    if (!person) return [];
    const mayBeMortal = kind.happensToMortals === true || character === facts.others?.target;
    return mayBeMortal ? person : secrecyOfNature(person);
  });
  return {
    whole: seenByAll(...levels),
    victor: secrecy.get(facts.victor ?? killerIn(facts) ?? '') ?? PUBLIC,
  };
}
