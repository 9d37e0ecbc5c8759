import sql, { raw, type Sql } from 'sql-template-tag';
import type { DeedKindRegistry } from '../../../domain/rules/deed-kind-registry.js';
import { rowByKey } from '../../../platform/database/row-by-key.sql.js';
import type { AudienceRule } from '../../event-store/projections/stored-audience.js';
import { DeedEntity, LifeEntity } from '../../timeline/entities/deed.entity.js';
import { inLiterals } from '../../timeline/timeline.sql.js';
import { commonAudience, commonAudienceOfRows, ownAudience } from './audience-rule.js';

/**
 * A deed is hidden along with its subject, and each kind adds its `DeedVisibility`. A duel's
 * adjustments are hidden with the duel.
 */
export function deedAudiences(kinds: DeedKindRegistry): AudienceRule {
  const needsPerson = (mayBeMortal: Sql): Sql =>
    sql`CASE WHEN ${mayBeMortal} THEN c.audience ELSE c.nature_audience END`;
  const byPerson = sql`CASE
    WHEN c.id = t.subject_id
    THEN ${needsPerson(sql`t.kind ${inLiterals(['birth', ...kinds.namesWith('happensToMortals')])}`)}
    WHEN t.kind ${inLiterals(kinds.namesWith('hiddenWithAnyPerson'))}
    THEN ${needsPerson(sql`c.id::text = t.facts->'others'->>'target'`)} END`;
  const duel = sql`(
    SELECT audience FROM duels
    WHERE t.kind = 'adjustment' AND campaign_id = t.campaign_id AND adjustment_ids @> ARRAY[t.id] LIMIT 1)`;
  const killer = sql`(SELECT audience FROM characters WHERE campaign_id = t.campaign_id AND id = t.killer_id)`;
  return {
    entity: DeedEntity,
    from: sql`(
      SELECT ${commonAudience(ownAudience('t'), commonAudienceOfRows(byPerson), duel)} AS deed,
        ${ownAudience('t', 'victor_visibility')} AS own_victor,
        ${commonAudienceOfRows(sql`CASE WHEN p.role = 'victor' THEN c.audience END`)} AS victor,
        ${commonAudienceOfRows(sql`CASE WHEN p.role = 'victor' OR c.id = t.subject_id THEN c.nature_audience END`)} AS opponents,
        ${commonAudienceOfRows(sql`c.nature_audience`)} AS natures
      FROM parts p, ${rowByKey('characters', 'p.character_id')} c
      WHERE p.campaign_id = t.campaign_id AND p.deed_id = t.id AND c.nature_audience <> 'public') known`,
    columns: {
      audience: sql`known.deed`,
      victor_audience: commonAudience(sql`known.own_victor`, sql`known.victor`, killer),
      opponents_audience: commonAudience(sql`known.own_victor`, sql`known.opponents`),
      whole_audience: commonAudience(sql`known.deed`, sql`known.own_victor`, sql`known.natures`),
    },
    sources: [
      { table: 'characters', column: 'character_id', via: ['parts', 'deed_id'] },
      { table: 'characters', column: 'killer_id' },
      { table: 'duels', column: 'id', via: ['duels', 'unnest(adjustment_ids)'] },
    ],
  };
}

/** A death other than a victim's is hidden along with whatever caused it, such as a hidden victor. */
const DEATH = commonAudience(
  ownAudience('fatal'),
  sql`CASE WHEN fatal.kind = 'beheading' AND fatal.subject_id <> t.character_id THEN fatal.opponents_audience
    WHEN fatal.kind = 'action' THEN fatal.audience END`,
);

const deathAnd = (...columns: string[]): Sql =>
  commonAudience(
    DEATH,
    ownAudience('fatal', 'victor_visibility'),
    ...columns.map((one) => raw(one)),
  );

export const LIFE_AUDIENCES: AudienceRule = {
  entity: LifeEntity,
  from: sql`(SELECT) life
    LEFT JOIN ${rowByKey('deeds', 't.waking_id')} waking ON TRUE
    LEFT JOIN ${rowByKey('deeds', 't.death_id')} fatal ON TRUE
    LEFT JOIN ${rowByKey('characters', 't.character_id')} victim ON TRUE
    LEFT JOIN ${rowByKey('characters', 't.killer_id')} killer ON TRUE
    LEFT JOIN ${rowByKey('characters', 't.heir_id')} heir ON TRUE`,
  columns: {
    waking_audience: commonAudience(ownAudience('waking')),
    death_audience: DEATH,
    kill_audience: deathAnd('victim.audience', 'killer.audience'),
    head_audience: deathAnd('victim.nature_audience', 'killer.audience'),
    link_audience: deathAnd(
      'victim.nature_audience',
      'killer.nature_audience',
      'heir.nature_audience',
    ),
  },
  sources: [
    { table: 'deeds', column: 'deed_id', via: ['parts', 'character_id'] },
    ...['character_id', 'killer_id', 'heir_id'].map((column) => ({ table: 'characters', column })),
  ],
};
