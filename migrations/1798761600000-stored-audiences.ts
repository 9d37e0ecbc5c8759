import { OneWayMigration } from './one-way-migration.js';

// The common audience is put in one form, its distinct clauses in order, so that equal ones compare equal.
const FUNCTIONS = `
CREATE FUNCTION audience_of(visibility text, known_to uuid[]) RETURNS tsquery
LANGUAGE plpgsql IMMUTABLE STRICT AS $$
BEGIN
  IF visibility = 'public' OR known_to = '{}' THEN RETURN visibility::tsquery; END IF;
  RETURN (visibility || '|' || array_to_string(known_to, '|'))::tsquery;
END $$;

CREATE FUNCTION common_audience(VARIADIC audiences tsquery[]) RETURNS tsquery
LANGUAGE plpgsql IMMUTABLE AS $$
DECLARE
  secret tsquery[] := array_remove(array_remove(audiences, NULL), 'public');
BEGIN
  IF secret[2] IS NULL THEN RETURN coalesce(secret[1], 'public'); END IF;
  IF 'storyteller' = ANY(secret) THEN RETURN 'storyteller'; END IF;
  RETURN (
    SELECT string_agg('(' || clause || ')', '&' ORDER BY clause) FROM (
      SELECT DISTINCT btrim(part, '( )') COLLATE "C" AS clause
      FROM unnest(secret) audience, string_to_table(audience::text, '&') part) clauses)::tsquery;
END $$;
`;

function addAudiences(table: string, ...columns: string[]): string {
  const additions = columns.map((column) => `ADD ${column} tsquery NOT NULL DEFAULT 'public'`);
  return `ALTER TABLE ${table} ${additions.join(', ')};`;
}

function tallyBy(table: string, kind: string, audience = 'audience'): string {
  return `ALTER TABLE ${table} DROP tally,
    ADD tally text GENERATED ALWAYS AS (${kind} || ' ' || ${audience}::text) STORED;`;
}

const WITH_ONE_AUDIENCE = [
  ...['duels', 'chronicles', 'assignments', 'entries', 'reports'],
  ...['teachings', 'search_documents', 'page_titles'],
];

const COLUMNS = `
${WITH_ONE_AUDIENCE.map((table) => addAudiences(table, 'audience')).join('\n')}
${addAudiences('characters', 'audience', 'kind_audience', 'nature_audience')}
${addAudiences('deeds', 'audience', 'victor_audience', 'opponents_audience', 'whole_audience')}
${addAudiences('lives', 'waking_audience', 'death_audience', 'kill_audience', 'head_audience', 'link_audience')}

ALTER TABLE lives ADD waking_id uuid, DROP visibility, DROP victor_visibility;
ALTER TABLE search_documents DROP subject_id, DROP chronicle_id;
ALTER TABLE page_titles DROP subject_id;

${tallyBy('characters', "'character'")}
${tallyBy('places', "'place'", 'audience_of(visibility, known_to)')}
${tallyBy('deeds', 'kind')}
${tallyBy('entries', "'entry'")}
${tallyBy('reports', "'report'")}

DROP INDEX characters_hidden, chronicles_hidden, deeds_with_secrets;
CREATE INDEX characters_concealed ON characters (campaign_id, id) WHERE nature_audience <> 'public';
CREATE INDEX deeds_with_secrets ON deeds (campaign_id, id) WHERE whole_audience <> 'public';
CREATE INDEX duels_hidden ON duels (campaign_id, id) WHERE audience <> 'public';
CREATE INDEX lives_ended_in_secret ON lives (campaign_id, character_id) WHERE death_audience <> 'public';
CREATE INDEX lives_woken_in_secret ON lives (campaign_id, character_id) WHERE waking_audience <> 'public';
`;

const heads = (rows: string, sign: number): string => `
  SELECT campaign_id, killer_id, head_audience, ${sign} AS change FROM ${rows}
  WHERE killer_id IS NOT NULL AND heir_account IS NOT NULL`;

// A change adds to the counts, since to count a victor's heads again would make an import quadratic.
// Scans are ruled out because the function keeps its plans while an import fills the tables.
function countHeads(event: string, referencing: string, ...changes: string[]): string {
  return `
CREATE FUNCTION count_heads_on_${event}() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off AS $$
DECLARE
  counted head_counts;
BEGIN
  FOR counted IN
    INSERT INTO head_counts AS h
    SELECT campaign_id, killer_id,
      coalesce((SELECT entry FROM characters WHERE campaign_id = net.campaign_id AND id = net.killer_id), 0),
      for_public, for_watchers, for_storyteller
    FROM (
      SELECT campaign_id, killer_id, sum(change) AS for_storyteller,
        sum(change * ('public'::tsvector @@ head_audience)::integer) AS for_public,
        sum(change * ('public watchers'::tsvector @@ head_audience)::integer) AS for_watchers
      FROM (${changes.join(' UNION ALL ')}) changes GROUP BY 1, 2) net
    WHERE (for_public, for_watchers, for_storyteller) <> (0, 0, 0)
    ON CONFLICT (campaign_id, character_id) DO UPDATE SET
      public_heads = h.public_heads + excluded.public_heads,
      watchers_heads = h.watchers_heads + excluded.watchers_heads,
      storyteller_heads = h.storyteller_heads + excluded.storyteller_heads
    RETURNING *
  LOOP
    CONTINUE WHEN counted.storyteller_heads > 0;
    DELETE FROM head_counts WHERE campaign_id = counted.campaign_id AND character_id = counted.character_id;
  END LOOP;
  RETURN NULL;
END $$;
CREATE TRIGGER count_heads_on_${event} AFTER ${event} ON lives
  REFERENCING ${referencing} EXECUTE FUNCTION count_heads_on_${event}();`;
}

const rankingIndex = (column: string): string =>
  `CREATE INDEX ranking_by_${column} ON head_counts (campaign_id, ${column}, (-entry)) WHERE ${column} > 0;`;

const HEAD_COUNTS = `
CREATE TABLE head_counts (
  campaign_id       uuid NOT NULL,
  character_id      uuid NOT NULL,
  entry             bigint NOT NULL,
  public_heads      integer NOT NULL,
  watchers_heads    integer NOT NULL,
  storyteller_heads integer NOT NULL,
  PRIMARY KEY (campaign_id, character_id)
);
ALTER TABLE head_counts ALTER campaign_id SET STATISTICS 0;
${['public_heads', 'watchers_heads', 'storyteller_heads'].map(rankingIndex).join('\n')}
CREATE INDEX heads_known_to_players ON lives (campaign_id, killer_id)
  WHERE head_audience NOT IN ('public', 'watchers', 'storyteller');

${countHeads('insert', 'NEW TABLE AS added', heads('added', 1))}
${countHeads('delete', 'OLD TABLE AS removed', heads('removed', -1))}
${countHeads('update', 'NEW TABLE AS added OLD TABLE AS removed', heads('added', 1), heads('removed', -1))}
`;

export class StoredAudiences1798761600000 extends OneWayMigration {
  protected readonly statements = FUNCTIONS + COLUMNS + HEAD_COUNTS;
}
