import type { CharacterMerge } from '../../../core/records/record-dependents.js';
import { roleIn, withoutPlacement, type Deed } from '../../../domain/timeline/deed.js';
import { mostSecret } from '../../../domain/visibility.js';
import { DeedKindRegistry } from '../../../domain/rules/deed-kind-registry.js';

/** Why this deed cannot pass from the one record to the other, if it cannot. */
export function findMergeConflict(
  deed: Deed,
  { from, into, secrecy }: CharacterMerge,
): string | undefined {
  const roles = [roleIn(deed, from), roleIn(deed, into)];
  if (roles[1] && roles.some((role) => role === 'victim' || role === 'subject' || role === 'other'))
    return 'They have different parts in one deed, so they cannot be one character.';
  const shownTo =
    roles[0] === 'partner' ? mostSecret(deed.visibility, deed.victorVisibility) : deed.visibility;
  const exposed = (roles[0] === 'partner' || roles[0] === 'bystander') && !roles[1];
  return exposed && mostSecret(shownTo, secrecy) !== shownTo
    ? 'A hidden partner or bystander would come to light. Hide the deed, take them out of it, or reveal them first.'
    : undefined;
}

/** The deed with `into` in the part of `from`. It keeps its dice, and as much of a secret as it was. */
export function mergeDeed(kinds: DeedKindRegistry, deed: Deed, merger: CharacterMerge): Deed {
  const { from, into, secrecy } = merger;
  const { [from]: slug = from, ...slugs } = deed.slugs;
  const role = roleIn(deed, from);
  const hidesVictor = role === 'victor';
  const hidesDeed = role === 'victim' || role === 'subject' || role === 'other';
  return {
    ...withoutPlacement(deed),
    facts: kinds.renamePeople(deed.facts, (id) => (id === from ? into : id)),
    slugs: { [into]: slug, ...slugs },
    visibility: hidesDeed ? mostSecret(deed.visibility, secrecy) : deed.visibility,
    victorVisibility: hidesVictor
      ? mostSecret(deed.victorVisibility, secrecy)
      : deed.victorVisibility,
  };
}
