import sql from 'sql-template-tag';
import type { AudienceRule } from '../../event-store/projections/stored-audience.js';
import { commonAudience, ownAudience } from './audience-rule.js';

/** `Viewer.takesForMortal` has the same rule for a character that has been read. */
const KIND = sql`CASE WHEN t.public_kind IS NULL THEN 'public' ELSE audience_of(t.kind_visibility,
  CASE WHEN t.visibility = 'public' THEN t.known_to ELSE '{}' END
    || CASE WHEN t.kind_visibility <> 'storyteller' THEN ARRAY[t.id] END) END`;

/** A character's own player knows of the deed that made an immortal of them. */
const WAKING = sql`(
  SELECT waking_audience || t.id::text::tsquery FROM lives
  WHERE t.kind <> 'immortal' AND campaign_id = t.campaign_id AND character_id = t.id
    AND waking_audience <> 'public')`;

/** The rule for the table of characters, whose entity belongs to their module. */
export const CHARACTER_AUDIENCES: Omit<AudienceRule, 'entity'> = {
  columns: {
    audience: ownAudience('t'),
    kind_audience: KIND,
    nature_audience: commonAudience(ownAudience('t'), KIND, WAKING),
  },
  sources: [{ table: 'lives', column: 'id' }],
};
