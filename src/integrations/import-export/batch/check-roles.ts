import { assertOneRoleEach } from '../../../domain/rules/common/beheading-roles.js';
import type { BeheadingFacts } from '../../../domain/rules/facts.js';
import { Refusal } from '../../../domain/rules/refusal.js';
import type { ImportDraft } from './import-draft.js';
import type { ItemChange } from './item-change.js';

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
