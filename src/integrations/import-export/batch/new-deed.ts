import { randomUUID } from 'node:crypto';
import { UNKNOWN_DATE } from '../../../domain/dates/story-date.js';
import { assertOneRoleEach } from '../../../domain/rules/common/beheading-roles.js';
import type { BeheadingFacts, Facts } from '../../../domain/rules/facts.js';
import { Refusal } from '../../../domain/rules/refusal.js';
import { charactersIn, DEED_DEFAULTS, type Deed } from '../../../domain/timeline/deed.js';
import { randomSeed } from '../../../modules/deeds/new-deed.js';
import type { ImportDraft } from './import-draft.js';
import type { ItemChange } from './item-change.js';

/** The timeline gives it its `entry`. */
export function newDeed<F extends Facts>(facts: F): Deed<F> {
  return {
    id: randomUUID(),
    entry: 0,
    facts,
    date: UNKNOWN_DATE,
    ...DEED_DEFAULTS,
    seed: randomSeed(),
  };
}

/** With the slugs that name its dice. */
export function withSlugs(deed: Deed, { characters }: ImportDraft): Deed {
  const slugs = charactersIn(deed).map(
    (id) => [id, deed.slugs[id] ?? characters.get(id)?.slug ?? id] as const,
  );
  return { ...deed, slugs: Object.fromEntries(slugs) };
}

/** Fails the item if one character has two roles in the beheading. */
export function checkRoles(draft: ImportDraft, change: ItemChange, facts: BeheadingFacts): void {
  try {
    assertOneRoleEach(facts);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const inPartners = error.details.errors?.[0]?.pointer === '/partners';
    draft.reject(change, error, inPartners ? 'partners' : 'victor');
  }
}
