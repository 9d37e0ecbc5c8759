import { OneWayMigration } from './one-way-migration.js';

// An unknown birth sorts last in both directions, so each direction has an index.
const STATEMENTS = `
  ALTER TABLE deeds ADD killer_id uuid;
  CREATE INDEX deeds_by_killer ON deeds (campaign_id, killer_id) WHERE killer_id IS NOT NULL;
  CREATE INDEX deeds_with_deaths ON deeds (campaign_id, position) WHERE dies <> '{}' OR kind = 'beheading';

  ALTER TABLE characters ADD born_to bigint NOT NULL DEFAULT 4000000000000000, ADD born_at bigint;
  DROP INDEX characters_by_birth;
  CREATE INDEX characters_by_birth ON characters (campaign_id, coalesce(born_at, 4000000000000000), entry);
  CREATE INDEX characters_by_birth_reversed ON characters (campaign_id, coalesce(born_at, -4000000000000000), entry);
`;

export class Deaths1798772400000 extends OneWayMigration {
  protected readonly statements = STATEMENTS;
}
