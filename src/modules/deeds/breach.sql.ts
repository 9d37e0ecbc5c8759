import sql, { join, raw, type Sql } from 'sql-template-tag';
import type { Scope } from '../../core/auth/scope.js';
import { stateBefore } from '../../core/timeline/timeline.sql.js';
import { BREAKABLE_RULES, type BreachFilter, type BreakableRule } from './deed-filter.js';

/**
 * True if the verdict that the viewer reads for the beheading `d` fits the filter. A masked verdict
 * is judged with fewer immortals, so it has those of the stored breaches that
 * `ThreeRules.breachesIn` finds without the concealed people.
 */
export function matchesBreach(scope: Scope, breach: BreachFilter, protectsMortals: boolean): Sql {
  const { viewer } = scope;
  const survivesMasking = survivalsOfMasking(scope, protectsMortals);
  const rules = typeof breach === 'boolean' ? BREAKABLE_RULES : [breach];
  const shown = rules.map(
    (rule) => sql`${raw(`'${rule}'`)} = ANY(d.breaches)
      AND (NOT ${viewer.holdsSecret('d')} OR ${survivesMasking[rule]})`,
  );
  // The first test is the condition of the index of breaches.
  const isShown = sql`d.breaches <> '{}' AND ${viewer.readsVerdictOf('d')} AND (${join(shown, ' OR ')})`;
  return breach === false ? sql`NOT (${isShown})` : isShown;
}

/** The same for one stored breach of the deed `d`, which may be of any kind. */
export function showsBreach(scope: Scope, rule: Sql, protectsMortals: boolean): Sql {
  const { viewer } = scope;
  if (viewer.seesAllRows) return sql`TRUE`;
  const cases = Object.entries(survivalsOfMasking(scope, protectsMortals)).map(
    ([name, survives]) => sql`WHEN ${rule} = ${raw(`'${name}'`)} THEN ${survives}`,
  );
  return sql`${viewer.readsVerdictOf('d')} AND CASE
    WHEN d.kind <> 'beheading' OR NOT ${viewer.holdsSecret('d')} THEN TRUE ${join(cases, ' ')} END`;
}

/** By Rule: whether a stored breach of the beheading `d` is one without its concealed people too. */
function survivalsOfMasking(scope: Scope, protectsMortals: boolean): Record<BreakableRule, Sql> {
  const { viewer } = scope;
  return {
    'holy-ground': protectsMortals ? seesImmortalVictor(scope) : viewer.seesOpponents('d'),
    'one-on-one': sql`${viewer.seesOpponents('d')} AND ${seesImmortalPartner(scope)}`,
  };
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
