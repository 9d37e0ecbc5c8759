import type { MigrationInterface, QueryRunner } from 'typeorm';
import { foldForSearch, toSearchName, toSortName } from './fold-names/names.js';

// Names are folded in the service, so the columns made from them are filled here and not in SQL.

const BATCH_SIZE = 5000;

interface NamedRow {
  readonly campaign_id: string;
  readonly id: string;
  readonly name: string;
}

interface CharacterRow extends NamedRow {
  readonly aliases: readonly { readonly name: string }[];
  readonly tags: readonly string[];
}

export class FoldNames1798689600000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`ALTER TABLE places ADD search_name text COLLATE "C" NOT NULL DEFAULT ''`);
    await forEachBatch<CharacterRow>(runner, 'characters', 'name, aliases, tags', async (rows) => {
      await setColumn(runner, 'characters', 'sort_name', rows, toSortName);
      await setTerms(runner, rows);
    });
    await forEachBatch(runner, 'places', 'name', async (rows) => {
      await setColumn(runner, 'places', 'sort_name', rows, toSortName);
      await setColumn(runner, 'places', 'search_name', rows, toSearchName);
    });
    await forEachBatch(runner, 'chronicles', 'title AS name', (rows) =>
      setColumn(runner, 'chronicles', 'sort_name', rows, toSortName),
    );
    await runner.query('ALTER TABLE places ALTER search_name DROP DEFAULT');

    for (const table of ['campaigns', 'deleted_campaigns']) await addSortName(runner, table);
    await runner.query('CREATE INDEX campaigns_by_name ON campaigns (sort_name, id)');
  }

  down(): Promise<void> {
    return Promise.reject(new Error('This upgrade cannot be undone: restore a backup.'));
  }
}

async function forEachBatch<Row extends NamedRow>(
  runner: QueryRunner,
  table: string,
  columns: string,
  update: (rows: Row[]) => Promise<void>,
): Promise<void> {
  await runner.query(`DECLARE names CURSOR FOR SELECT campaign_id, id, ${columns} FROM ${table}`);
  for (;;) {
    const rows = (await runner.query(`FETCH ${BATCH_SIZE} FROM names`)) as Row[];
    if (rows.length === 0) break;
    await update(rows);
  }
  await runner.query('CLOSE names');
}

async function setColumn(
  runner: QueryRunner,
  table: string,
  column: string,
  rows: readonly NamedRow[],
  fold: (name: string) => string,
): Promise<void> {
  const values = rows.map(({ campaign_id, id, name }) => ({ campaign_id, id, value: fold(name) }));
  await runner.query(
    `UPDATE ${table} r SET ${column} = v.value
    FROM json_to_recordset($1) v (campaign_id uuid, id uuid, value text)
    WHERE r.campaign_id = v.campaign_id AND r.id = v.id AND r.${column} <> v.value`,
    [JSON.stringify(values)],
  );
}

/** A character's terms are the name, the aliases and the tags, numbered in that order. */
async function setTerms(runner: QueryRunner, rows: readonly CharacterRow[]): Promise<void> {
  const values = rows.flatMap(({ campaign_id, id, name, aliases, tags }) => {
    const names = [name, ...aliases.map((alias) => alias.name)];
    const terms = [...names.map(toSearchName), ...tags.map(foldForSearch)];
    return terms.map((term, ordinal) => ({ campaign_id, id, ordinal, term }));
  });
  await runner.query(
    `UPDATE character_terms t SET term = v.term
    FROM json_to_recordset($1) v (campaign_id uuid, id uuid, ordinal integer, term text)
    WHERE t.campaign_id = v.campaign_id AND t.character_id = v.id AND t.ordinal = v.ordinal
      AND t.term <> v.term`,
    [JSON.stringify(values)],
  );
}

async function addSortName(runner: QueryRunner, table: string): Promise<void> {
  const rows = (await runner.query(`SELECT id, name FROM ${table}`)) as NamedRow[];
  const values = rows.map(({ id, name }) => ({ id, value: toSortName(name) }));
  await runner.query(`ALTER TABLE ${table} ADD sort_name text COLLATE "C" NOT NULL DEFAULT ''`);
  await runner.query(`ALTER TABLE ${table} ALTER sort_name DROP DEFAULT`);
  await runner.query(
    `UPDATE ${table} c SET sort_name = v.value
    FROM json_to_recordset($1) v (id uuid, value text) WHERE c.id = v.id`,
    [JSON.stringify(values)],
  );
}
