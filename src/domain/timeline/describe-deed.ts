import { dateAt } from '../dates/story-date.js';
import { DeedKindRegistry } from '../rules/deed-kind-registry.js';
import type { Deed } from './deed.js';
import { mention } from './mention.js';

/** Names a deed and its date within a sentence: "the beheading of Kane by Connor (1994)". */
export function describeDeed(kinds: DeedKindRegistry, { facts, date, notBefore }: Deed): string {
  const floor =
    notBefore !== null && notBefore > date.start ? `, not before ${dateAt(notBefore).label}` : '';
  return `${kinds.rulesFor(facts).describe(facts, mention)} (${date.label}${floor})`;
}
