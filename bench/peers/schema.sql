CREATE SCHEMA peer;

-- What PostGraphile serves: the service's own tables, with their relations spelt out.
CREATE VIEW peer.characters AS SELECT campaign_id, id, slug, name, kind FROM characters;
COMMENT ON VIEW peer.characters IS '@primaryKey campaign_id,id
@unique campaign_id,slug';

CREATE VIEW peer.beheadings AS
SELECT l.campaign_id, d.id, l.killer_id AS victor_id, l.character_id AS victim_id, d.date, l.ended AS position
FROM lives l JOIN deeds d ON d.campaign_id = l.campaign_id AND d.id = l.death_id;
COMMENT ON VIEW peer.beheadings IS '@primaryKey campaign_id,id
@foreignKey (campaign_id,victor_id) references peer.characters (campaign_id,id)|@fieldName victor|@foreignFieldName beheadings
@foreignKey (campaign_id,victim_id) references peer.characters (campaign_id,id)|@fieldName victim|@foreignFieldName deaths';

-- What the bare transaction writes.
CREATE SCHEMA bare;
CREATE TABLE bare.campaigns AS SELECT id FROM campaigns;
ALTER TABLE bare.campaigns ADD PRIMARY KEY (id);
CREATE TABLE bare.events (sequence bigserial PRIMARY KEY, campaign_id uuid NOT NULL, data json NOT NULL);
CREATE TABLE bare.sheets AS SELECT campaign_id, slug, 1 AS quickening FROM characters;
ALTER TABLE bare.sheets ADD PRIMARY KEY (campaign_id, slug);
