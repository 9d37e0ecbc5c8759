import sql from 'sql-template-tag';
import type { AudienceRule } from '../../event-store/projections/stored-audience.js';
import { commonAudience, commonAudienceOfRows, ownAudience } from './audience-rule.js';

const FIGHTERS = sql`(
  SELECT ${commonAudienceOfRows(sql`CASE WHEN t.is_challenge THEN audience ELSE nature_audience END`)} FROM characters
  WHERE campaign_id = t.campaign_id AND id = ANY(t.fighter_ids))`;

/** A fighter who entered before a hidden First Death, and who reads as an immortal from birth. */
const WAKINGS = sql`(
  SELECT ${commonAudienceOfRows(sql`l.waking_audience`)}
  FROM unnest(t.fighter_ids) WITH ORDINALITY fighter (id, number), LATERAL (
    SELECT * FROM lives WHERE campaign_id = t.campaign_id AND character_id = fighter.id OFFSET 0) l
  WHERE t.fighters->(fighter.number::integer - 1)->>'mortal' IS NOT NULL
    AND (SELECT kind FROM characters WHERE campaign_id = t.campaign_id AND id = fighter.id) = 'immortal')`;

const BEHEADING = sql`(
  SELECT ${commonAudience(sql`audience`, sql`victor_audience`)} FROM deeds
  WHERE campaign_id = t.campaign_id AND id = t.beheading_id)`;

/**
 * A duel is hidden along with any fighter's nature, with its beheading, and with the victor. A
 * challenge shows nobody's nature, and would reveal a disguise if it were hidden along with one.
 */
export const DUEL_AUDIENCES: Omit<AudienceRule, 'entity'> = {
  columns: { audience: commonAudience(ownAudience('t'), FIGHTERS, WAKINGS, BEHEADING) },
  sources: [
    { table: 'characters', column: 'fighter_ids', isList: true },
    { table: 'lives', column: 'fighter_ids', isList: true },
    { table: 'deeds', column: 'beheading_id' },
  ],
};
