import sql from 'sql-template-tag';
import type { Scope } from '../../core/auth/scope.js';
import { LIMITS } from '../../platform/limits.js';
import { FIELDS, keyPrefixOf } from './indexing/lexemes.js';
import { respellingsOf } from './text/typos.js';

/**
 * For each word, those of its respellings that a name or an alias has. Each is looked up alone,
 * as one tsquery of them all costs the square of their number. The name may be a hidden one: the
 * search that follows then finds nothing by it.
 */
export async function namesNear(
  { db, campaign }: Scope,
  words: readonly string[],
): Promise<Map<string, string[]>> {
  if (words.length > LIMITS.respelledWords) return new Map();
  const respellings = words.map((word) => [word, respellingsOf(word)] as const);
  const prefix = keyPrefixOf(campaign.id);
  const rows = await db.rows<{ word: string }>(sql`
    SELECT word FROM unnest(${respellings.flatMap(([, all]) => all)}::text[]) word
    WHERE EXISTS (
      SELECT FROM search_documents WHERE search_keys(campaign_id, lexemes) @@
        (${prefix + FIELDS.name} || word || ' | ' || ${prefix + FIELDS.alias} || word)::tsquery OFFSET 0)`);
  const known = new Set(rows.map(({ word }) => word));
  return new Map(respellings.map(([word, all]) => [word, all.filter((one) => known.has(one))]));
}
