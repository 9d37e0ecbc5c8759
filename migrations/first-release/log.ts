import { withoutStatistics } from './tables.js';

export const LOG = `
CREATE TABLE campaigns (
  id          uuid PRIMARY KEY,
  slug        text COLLATE "C" NOT NULL,
  name        text NOT NULL,
  ruleset     text NOT NULL,
  options     json NOT NULL,
  enforcement text NOT NULL,
  public      boolean NOT NULL,
  open_sheets boolean NOT NULL,
  present     json,
  created_at  text COLLATE "C" NOT NULL,
  sequence    bigint NOT NULL,
  -- Deferred, since a rebuild passes through slugs that another campaign has taken since.
  UNIQUE (slug) DEFERRABLE INITIALLY DEFERRED
);
CREATE INDEX campaigns_by_entry ON campaigns (created_at, id);

CREATE TABLE events (
  campaign_id uuid NOT NULL,
  sequence    bigint NOT NULL,
  type        text NOT NULL,
  version     integer NOT NULL,
  recorded_at timestamptz NOT NULL,
  author      text NOT NULL,
  data        json NOT NULL,
  PRIMARY KEY (campaign_id, sequence)
);

CREATE FUNCTION guard_events() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP = 'DELETE' THEN
    IF NOT EXISTS (SELECT FROM campaigns WHERE id IN (SELECT campaign_id FROM old_rows)) THEN
      RETURN NULL;
    END IF;
  END IF;
  RAISE EXCEPTION 'The log is append-only: only deleting a campaign erases its events.';
END $$;
CREATE TRIGGER no_change BEFORE UPDATE OR TRUNCATE ON events EXECUTE FUNCTION guard_events();
CREATE TRIGGER no_delete AFTER DELETE ON events
  REFERENCING OLD TABLE AS old_rows EXECUTE FUNCTION guard_events();

CREATE TABLE remembered_replies (
  campaign_id uuid NOT NULL,
  id          text NOT NULL,
  fingerprint text NOT NULL,
  sealed      text NOT NULL,
  created_at  timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (campaign_id, id)
);
CREATE INDEX remembered_replies_by_age ON remembered_replies (created_at);
${withoutStatistics('events', 'remembered_replies')}
`;
