export const ACCESS = `
CREATE TABLE credentials (
  hash        text PRIMARY KEY,
  campaign_id uuid,
  key_id      uuid
);
CREATE INDEX credentials_by_key ON credentials (campaign_id, key_id);

CREATE TABLE keys (
  campaign_id uuid NOT NULL,
  id          uuid NOT NULL,
  entry       bigint NOT NULL,
  name        text NOT NULL,
  role        text NOT NULL,
  characters  json NOT NULL,
  PRIMARY KEY (campaign_id, id)
);
`;
