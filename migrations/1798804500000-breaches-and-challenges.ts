import { OneWayMigration } from './one-way-migration.js';

const HAS_BREACH = `json_array_length(standing->'breaches') > 0`;

const STATEMENTS = `
ALTER TABLE parts ADD breaches text[] NOT NULL DEFAULT '{}';
CREATE INDEX parts_with_breaches ON parts (campaign_id, character_id) WHERE breaches <> '{}';

CREATE INDEX duels_with_breaches ON duels (campaign_id) WHERE ${HAS_BREACH};
CREATE INDEX duels_with_breaches_by_fighter ON duels USING gin (fighter_ids) WHERE ${HAS_BREACH};

ALTER TABLE duels ADD is_challenge boolean NOT NULL DEFAULT FALSE, ADD proposed_place_id uuid;
CREATE INDEX duels_challenged ON duels (campaign_id, entry) WHERE is_challenge;
CREATE INDEX duels_by_proposed_place ON duels (campaign_id, proposed_place_id)
  WHERE proposed_place_id IS NOT NULL;
`;

/** Adds the indexes of who broke a Rule, and of the challenges that await the Storyteller. */
export class BreachesAndChallenges1798804500000 extends OneWayMigration {
  protected readonly statements = STATEMENTS;
}
