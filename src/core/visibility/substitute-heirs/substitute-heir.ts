import sql, { type Sql } from 'sql-template-tag';
import type { OrderedScope } from '../order/visible-order.js';

/**
 * A Quickening whose heir or victor is concealed, and that the rules would have given to a visible
 * immortal without that secret. The viewer reads that link in place of the stored one.
 */
export interface SubstituteHeir {
  /** The victim. */
  readonly characterId: string;
  readonly heirId: string;
  readonly deathId: string;
  /** The stored position of the death. */
  readonly ended: string;
  /** How much of the ruleset's `lineagePool` the heir would have received. */
  readonly amount: number;
}

/** A scope for reads that follow a Quickening from its victim to its heir. */
export interface LinkScope extends OrderedScope {
  readonly substitutes: readonly SubstituteHeir[];
}

/** A subquery for the substitutes, with the columns that make a link in `lives`, and `amount`. */
export function substituteLives({ campaign, substitutes }: LinkScope): Sql {
  const column = (field: keyof SubstituteHeir): unknown[] => substitutes.map((one) => one[field]);
  return sql`(
    SELECT ${campaign.id}::uuid AS campaign_id, character_id, heir_id, death_id, ended COLLATE "C" AS ended, amount
    FROM unnest(${column('characterId')}::uuid[], ${column('heirId')}::uuid[], ${column('deathId')}::uuid[],
      ${column('ended')}::text[], ${column('amount')}::bigint[]) s (character_id, heir_id, death_id, ended, amount))`;
}
