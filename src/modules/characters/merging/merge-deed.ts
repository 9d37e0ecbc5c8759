import type { CharacterMerge } from '../../../core/records/record-dependents.js';
import type { DeedKindRegistry } from '../../../domain/rules/deed-kind-registry.js';
import { roleIn, withoutPlacement, type Deed } from '../../../domain/timeline/deed.js';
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
