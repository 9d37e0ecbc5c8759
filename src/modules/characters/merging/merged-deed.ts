import type { CharacterMerge } from '../../../core/records/dependents.js';
import type { Facts } from '../../../domain/rules/facts.js';
import { roleIn, withoutPlacement, type Deed } from '../../../domain/timeline/deed.js';
import { mostSecret } from '../../../domain/visibility.js';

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
export function mergedDeed(deed: Deed, merger: CharacterMerge): Deed {
  const { from, into, secrecy } = merger;
  const { [from]: slug = from, ...slugs } = deed.slugs;
  const role = roleIn(deed, from);
  const hidesVictor = role === 'victor';
  const hidesDeed = role === 'victim' || role === 'subject' || role === 'other';
  return {
    ...withoutPlacement(deed),
    facts: mergedFacts(deed.facts, (id) => (id === from ? into : id)),
    slugs: { [into]: slug, ...slugs },
    visibility: hidesDeed ? mostSecret(deed.visibility, secrecy) : deed.visibility,
    victorVisibility: hidesVictor
      ? mostSecret(deed.victorVisibility, secrecy)
      : deed.victorVisibility,
  };
}

function mergedFacts(facts: Facts, renamed: (id: string) => string): Facts {
  switch (facts.kind) {
    case 'gathering':
      return facts;
    case 'beheading': {
      // One who was entered twice keeps the greater part.
      const victor = facts.victor && renamed(facts.victor);
      const taken = new Set([victor]);
      const isNew = (id: string): boolean => !taken.has(id) && Boolean(taken.add(id));
      const partners = facts.partners.map(renamed).filter(isNew);
      const bystanders = facts.bystanders
        .map((one) => ({ ...one, character: renamed(one.character) }))
        .filter(({ character }) => isNew(character));
      return { ...facts, victim: renamed(facts.victim), victor, partners, bystanders };
    }
    case 'action': {
      const others = Object.fromEntries(
        Object.entries(facts.others).map(([field, id]) => [field, renamed(id)]),
      );
      return {
        ...facts,
        character: renamed(facts.character),
        others,
        input: { ...facts.input, ...others },
      };
    }
    default:
      return { ...facts, character: renamed(facts.character) };
  }
}
