export const WEBHOOKS = `
CREATE TABLE webhooks (
  campaign_id  uuid NOT NULL,
  id           uuid NOT NULL,
  entry        bigint NOT NULL,
  url          text NOT NULL,
  role         text NOT NULL,
  types        json,
  format       text NOT NULL,
  enabled      boolean NOT NULL,
  secret       text NOT NULL,
  cursor       text NOT NULL,
  sequence     bigint NOT NULL,
  due_at       timestamptz,
  failures     integer NOT NULL DEFAULT 0,
  holder       uuid,
  leased_until timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (campaign_id, id)
);
CREATE INDEX webhooks_enabled ON webhooks (campaign_id) WHERE enabled;

CREATE TABLE webhook_deliveries (
  campaign_id     uuid NOT NULL,
  id              uuid NOT NULL,
  webhook_id      uuid NOT NULL,
  entry           bigint NOT NULL,
  changes         json NOT NULL,
  status          text NOT NULL DEFAULT 'pending',
  attempts        integer NOT NULL DEFAULT 0,
  response_status integer,
  error           text,
  created_at      timestamptz NOT NULL DEFAULT now(),
  attempted_at    timestamptz,
  PRIMARY KEY (campaign_id, id)
);
CREATE UNIQUE INDEX webhook_deliveries_in_order ON webhook_deliveries (campaign_id, webhook_id, entry);
CREATE INDEX webhook_deliveries_pending ON webhook_deliveries (campaign_id, webhook_id, entry)
  WHERE status = 'pending';
CREATE INDEX webhook_deliveries_withheld ON webhook_deliveries (campaign_id, webhook_id, (changes->0->>'id'))
  WHERE status = 'withheld';
CREATE INDEX webhook_deliveries_settled ON webhook_deliveries (created_at) WHERE status <> 'pending';
`;
