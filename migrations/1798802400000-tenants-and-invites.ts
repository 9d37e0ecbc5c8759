import { OneWayMigration } from './one-way-migration.js';

const STATEMENTS = `
CREATE TABLE tenants (
  id            uuid PRIMARY KEY,
  name          text NOT NULL,
  max_campaigns integer,
  key_hash      text NOT NULL UNIQUE,
  created_at    text COLLATE "C" NOT NULL
);

CREATE TABLE campaign_owners (
  campaign_id uuid PRIMARY KEY,
  tenant_id   uuid NOT NULL REFERENCES tenants ON DELETE CASCADE
);
CREATE INDEX campaign_owners_by_tenant ON campaign_owners (tenant_id);
`;

/** Adds tenants, and which campaigns each owns. */
export class TenantsAndInvites1798802400000 extends OneWayMigration {
  protected readonly statements = STATEMENTS;
}
