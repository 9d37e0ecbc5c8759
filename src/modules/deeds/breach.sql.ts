import sql, { join, raw, type Sql } from 'sql-template-tag';
import type { Scope } from '../../core/auth/scope.js';
import { stateBefore } from '../../core/timeline/timeline.sql.js';
import { BREAKABLE_RULES, type BreachFilter } from './deed-filter.js';

/**
 * True if the verdict that the viewer reads for the beheading `d` fits the filter. A masked verdict
 * is judged with fewer immortals, so it has those of the stored breaches that
 * `ThreeRules.breachesIn` finds without the concealed people.
 */
export function matchesBreach(scope: Scope, breach: BreachFilter, protectsMortals: boolean): Sql {
  const { viewer } = scope;
  const survivesMasking = {
    'holy-ground': protectsMortals ? seesImmortalVictor(scope) : viewer.seesOpponents('d'),
    'one-on-one': sql`${viewer.seesOpponents('d')} AND ${seesImmortalPartner(scope)}`,
  };
  const rules = typeof breach === 'boolean' ? BREAKABLE_RULES : [breach];
  const shown = rules.map(
    (rule) => sql`${raw(`'${rule}'`)} = ANY(d.breaches)
      AND (NOT ${viewer.holdsSecret('d')} OR ${survivesMasking[rule]})`,
  );
  // The first test is the condition of the index of breaches.
  const isShown = sql`d.breaches <> '{}' AND ${viewer.readsVerdictOf('d')} AND (${join(shown, ' OR ')})`;
  return breach === false ? sql`NOT (${isShown})` : isShown;
}

function seesImmortalVictor(scope: Scope): Sql {
  return seesNatureIn(scope, 'victor', sql`TRUE`);
}

function seesImmortalPartner(scope: Scope): Sql {
  const state = stateBefore(scope.campaign.id, sql`p.character_id`, sql`p.position`);
  return seesNatureIn(scope, 'partner', sql`${state}->>'kind' = 'immortal'`);
}

function seesNatureIn({ viewer }: Scope, role: 'victor' | 'partner', condition: Sql): Sql {
  return sql`EXISTS (
    SELECT FROM parts p WHERE p.campaign_id = d.campaign_id AND p.deed_id = d.id AND p.role = ${role}
      AND ${viewer.seesPart('p', 'd')} AND ${viewer.seesNature('p', 'character_id')} AND ${condition} OFFSET 0)`;
}
