import sql, { type Sql } from 'sql-template-tag';
import { asOfPosition, isUncertainAsOf } from '../../core/timeline/as-of.sql.js';
import type { Scope } from '../../core/auth/scope.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import type { Condition } from '../../platform/database/db.js';
import { rowByKey } from '../../platform/database/row-by-key.sql.js';
import {
  asMortal,
  type CharacterKind,
  type CharacterState,
} from '../../domain/rules/character-state.js';
import type { FirstDeathFacts } from '../../domain/rules/facts.js';
import { fold } from '../../domain/rules/slugs.js';
import { stateBefore } from '../../core/timeline/timeline.sql.js';
import type { CharacterQuery } from './character-input.dto.js';
import type { Status } from './character.dto.js';
import { CHARACTER_RECORD, type CharacterRecord } from './character.record.js';

/** A profile with what the timeline makes of it, for one viewer on one date. */
export interface VisibleCharacter extends CharacterRecord {
  readonly status: Status;
  readonly currentKind: CharacterKind;
  readonly heads: number;
  readonly state: CharacterState | null;
  readonly firstDeath: {
    id: string;
    date: StoryDate;
    place: string | null;
    facts: FirstDeathFacts;
  } | null;
  readonly uncertain: boolean;
}

export const CHARACTERS_WITH_LIVES = sql`characters c, ${rowByKey('lives', 'c.id')} l`;

/** The columns of a `Dossier`, from CHARACTERS. */
export function dossierColumns(scope: Scope): Sql {
  const { campaign, viewer, asOf } = scope;
  const horizon = asOfPosition(scope);
  // A hidden death has not happened, so the sheet is the one from just before it.
  const known = sql`CASE WHEN ${viewer.seesRow('l')} THEN ${horizon} ELSE least(l.ended, ${horizon}) END`;
  const uncertain = sql`EXISTS (
    SELECT FROM parts p, ${rowByKey('deeds', 'p.deed_id')} d
    WHERE p.campaign_id = c.campaign_id AND p.character_id = c.id AND p.position < ${horizon}
      AND ${isUncertainAsOf(scope, 'd')} AND ${viewer.seesDeed('d')}
      AND ${viewer.seesPart('p', 'd')}
      AND (d.kind <> 'birth' OR c.born IS NOT NULL))`;
  return sql`${CHARACTER_RECORD}, ${statusOf(scope)} AS status, ${kindOf(scope)} AS current_kind,
    ${stateBefore(campaign.id, sql`c.id`, known)} AS state,
    (SELECT count(*) FROM lives victim
      WHERE victim.campaign_id = c.campaign_id AND victim.killer_id = c.id
        AND victim.heir_account IS NOT NULL AND victim.ended < ${horizon}
        AND ${viewer.seesKill('victim')} AND ${viewer.seesNature('victim', 'character_id')}) AS heads,
    (SELECT json_build_object('id', id, 'date', date, 'place', place, 'facts', facts)
      FROM deeds d WHERE campaign_id = c.campaign_id AND id = l.first_death_id AND ${viewer.seesRow('d')}) AS first_death,
    ${asOf === null ? sql`FALSE` : uncertain} AS uncertain`;
}

/** Of one who passes as a mortal, nothing is left that a mortal would not have. */
export function asKnown({ viewer }: Scope, dossier: VisibleCharacter): VisibleCharacter {
  if (!viewer.takesForMortal(dossier)) return dossier;
  const state = dossier.state && asMortal(dossier.state);
  return { ...dossier, state, publicKind: null, firstDeath: null, sheetDate: null };
}

export function visibleIn({ campaign, viewer }: Scope): Sql {
  return sql`c.campaign_id = ${campaign.id} AND ${viewer.seesRow('c')}`;
}

export function filtersOf(scope: Scope, { q, tag, kind, status }: CharacterQuery): Condition[] {
  const withTerm = (test: Sql): Sql => sql`c.id = ANY(ARRAY(
    SELECT character_id FROM character_terms t
    WHERE t.campaign_id = ${scope.campaign.id} AND ${test} AND ${scope.viewer.seesRow('t')}))`;
  return [
    q &&
      withTerm(sql`t.kind = 'name' AND t.term LIKE ${`%${fold(q).replace(/[\\%_]/g, '\\$&')}%`}`),
    tag && withTerm(sql`t.kind = 'tag' AND t.term = ${fold(tag)}`),
    kind && sql`${kindOf(scope)} = ${kind}`,
    status && sql`${statusOf(scope)} = ${status}`,
  ];
}

export function statusOf(scope: Scope): Sql {
  const horizon = asOfPosition(scope);
  return sql`CASE WHEN l.born >= ${horizon} THEN 'unborn'
    WHEN l.ended < ${horizon} AND ${scope.viewer.seesRow('l')} THEN l.fate ELSE 'alive' END`;
}

function kindOf(scope: Scope): Sql {
  return sql`CASE WHEN ${scope.viewer.isDisguised('c')} THEN c.public_kind
    WHEN l.woke < ${asOfPosition(scope)} THEN 'immortal'
    WHEN c.kind = 'immortal' AND l.first_death_id IS NOT NULL THEN 'pre-immortal' ELSE c.kind END`;
}
