import type { CharacterMerge } from '../../../core/records/record-dependents.js';
import { UNKNOWN_DATE } from '../../../domain/dates/story-date.js';
import type { DeedKindRegistry } from '../../../domain/rules/deed-kind-registry.js';
import {
  roleIn,
  withoutPlacement,
  type Deed,
  type PlacedDeed,
} from '../../../domain/timeline/deed.js';
import { mostSecret } from '../../../domain/visibility.js';

/** Gives the reason why a deed cannot move from one merged character to the other, if it cannot. */
export function findMergeConflict(
  deed: Deed,
  { from, into, secrecy }: CharacterMerge,
): string | undefined {
  const [fromRole, intoRole] = [roleIn(deed, from), roleIn(deed, into)];
  if (intoRole && (isMainRole(fromRole) || isMainRole(intoRole)))
    return 'They have different parts in one deed, so they cannot be one character.';
  const shownTo =
    fromRole === 'partner' ? mostSecret(deed.visibility, deed.victorVisibility) : deed.visibility;
  const exposed = (fromRole === 'partner' || fromRole === 'bystander') && !intoRole;
  return exposed && mostSecret(shownTo, secrecy) !== shownTo
    ? 'A hidden partner or bystander would come to light. Hide the deed, take them out of it, or reveal them first.'
    : undefined;
}

/** Gives `into` the role of `from`. The deed keeps its dice, and stays as secret as it was. */
export function mergeDeed(kinds: DeedKindRegistry, deed: Deed, merge: CharacterMerge): Deed {
  const { from, into, secrecy } = merge;
  const { [from]: slug = from, ...slugs } = deed.slugs;
  const role = roleIn(deed, from);
  return {
    ...withoutPlacement(deed),
    facts: kinds.renamePeople(deed.facts, (id) => (id === from ? into : id)),
    slugs: { [into]: slug, ...slugs },
    visibility: isMainRole(role) ? mostSecret(deed.visibility, secrecy) : deed.visibility,
    victorVisibility:
      role === 'victor' ? mostSecret(deed.victorVisibility, secrecy) : deed.victorVisibility,
  };
}

/** Whether hiding the character in this role hides the whole deed. */
function isMainRole(role: ReturnType<typeof roleIn>): boolean {
  return role === 'victim' || role === 'subject' || role === 'other';
}

/** Whether a deed is a First Death that adds nothing to the First Death that is kept. */
export function repeatsFirstDeath(deed: PlacedDeed, kept: PlacedDeed | undefined): boolean {
  const { facts, date, place, notes } = deed;
  if (facts.kind !== 'first-death' || kept?.facts.kind !== 'first-death') return false;
  const details = [
    [place, kept.place],
    [facts.manner, kept.facts.manner],
    [notes, kept.notes],
  ];
  const sameDate = [kept.date.value, UNKNOWN_DATE.value].includes(date.value);
  return sameDate && details.every(([own, other]) => own === null || own === other);
}
