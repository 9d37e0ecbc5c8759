// Bare Fastify and pg, with no keys, secrets or rules: what the service is measured against.
import Fastify from 'fastify';
import pg from 'pg';

interface Named {
  Params: { campaign: string; slug: string };
}

interface Beheading {
  Params: { campaign: string };
  Body: { victim: string; victor: string };
}

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL, options: '-c jit=off' });
const app = Fastify();

const queryRows = async (text: string, { campaign, slug }: Named['Params']): Promise<object[]> =>
  (await pool.query<object>(text, [campaign, slug])).rows;

const ROOT = 'SELECT id FROM characters WHERE campaign_id = $1 AND slug = $2';

// Lateral look-ups by key, which are faster here than the joins that the planner would choose.
const reference = (id: string): string => `(
  SELECT json_build_object('id', id, 'slug', slug, 'name', name) FROM characters
  WHERE campaign_id = $1 AND id = ${id})`;

app.get<Named>('/:campaign/characters/:slug', async ({ params }) => {
  const [character] = await queryRows(
    'SELECT * FROM characters WHERE campaign_id = $1 AND slug = $2',
    params,
  );
  return character;
});

app.get<Named>('/:campaign/characters/:slug/lineage', async ({ params }) => ({
  items: await queryRows(
    `WITH RECURSIVE walk (id, via, depth, ended, death_id) AS (
      SELECT id, NULL::uuid, 0, '' COLLATE "C", NULL::uuid FROM (${ROOT}) root
      UNION ALL
      SELECT l.character_id, w.id, w.depth + 1, l.ended, l.death_id FROM walk w, LATERAL (
        SELECT * FROM lives WHERE campaign_id = $1 AND heir_id = w.id OFFSET 0) l)
    SELECT ${reference('page.id')} AS character, ${reference('page.via')} AS via, depth, total,
      (SELECT date FROM deeds WHERE campaign_id = $1 AND id = page.death_id) AS date
    FROM (SELECT *, count(*) OVER () AS total FROM walk WHERE depth > 0 ORDER BY depth, ended LIMIT 1000) page`,
    params,
  ),
}));

app.get<Named>('/:campaign/characters/:slug/holder', async ({ params }) => {
  const path = await queryRows(
    `WITH RECURSIVE walk (id) AS (
      ${ROOT}
      UNION ALL
      SELECT l.heir_id FROM walk w, LATERAL (
        SELECT heir_id FROM lives WHERE campaign_id = $1 AND character_id = w.id AND heir_id IS NOT NULL LIMIT 1) l)
    SELECT c.* FROM walk w, LATERAL (
      SELECT id, slug, name FROM characters WHERE campaign_id = $1 AND id = w.id LIMIT 1) c`,
    params,
  );
  return { character: path.at(-1), path };
});

app.post<Beheading>('/:campaign/beheadings', async ({ params: { campaign }, body }) => {
  const client = await pool.connect();
  const update =
    'UPDATE bare.sheets SET quickening = quickening + $3 WHERE campaign_id = $1 AND slug = $2';
  try {
    await client.query('BEGIN');
    await client.query('SELECT * FROM bare.campaigns WHERE id = $1 FOR UPDATE', [campaign]);
    await client.query('INSERT INTO bare.events (campaign_id, data) VALUES ($1, $2)', [
      campaign,
      body,
    ]);
    await client.query(update, [campaign, body.victim, -1]);
    await client.query(update, [campaign, body.victor, 1]);
    await client.query('COMMIT');
    return body;
  } finally {
    client.release();
  }
});

console.log(`listening on ${await app.listen({ host: '127.0.0.1', port: 0 })}`);
