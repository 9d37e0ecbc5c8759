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

ALTER TABLE keys ADD expires_at timestamptz, ADD last_used_at timestamptz;

CREATE TABLE invites (
  campaign_id    uuid NOT NULL,
  id             uuid NOT NULL,
  hash           text NOT NULL UNIQUE,
  name           text NOT NULL,
  role           text NOT NULL,
  characters     json NOT NULL,
  created_at     text COLLATE "C" NOT NULL,
  expires_at     timestamptz NOT NULL,
  key_expires_at timestamptz,
  is_accepted    boolean NOT NULL,
  PRIMARY KEY (campaign_id, id)
);

CREATE TABLE stream_tokens (
  campaign_id uuid NOT NULL,
  hash        text NOT NULL,
  key_hash    text NOT NULL,
  read_as     text,
  created_at  timestamptz NOT NULL,
  expires_at  timestamptz NOT NULL,
  PRIMARY KEY (campaign_id, hash)
);
`;

/** Adds tenants and their campaigns, keys' expiry and last use, invites, and tokens for streams. */
export class TenantsAndInvites1798802400000 extends OneWayMigration {
  protected readonly statements = STATEMENTS;
}
