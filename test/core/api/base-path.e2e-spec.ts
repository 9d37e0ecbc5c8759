import { unescape } from 'es-toolkit';
import { z } from 'zod';
import { createAdapter } from '../../../src/core/api/http/adapter.js';
import { ServiceClient } from '../../../src/integrations/service-client/service-client.js';
import { Config } from '../../../src/platform/config.js';
import { Client } from '../../support/client.js';
import { TINY_PNG } from '../../support/images.js';
import { ADMIN_KEY, useService } from '../../support/service.js';
import { queryOverSocket } from '../../support/websocket.js';

const BASE = '/games/quickening';

const service = useService({ env: { BASE_PATH: 'games/quickening/' } });

let origin: string;
let game: Client;

beforeAll(async () => {
  ({ origin } = service.admin);
  game = await new Client(origin + BASE, ADMIN_KEY).newCampaign({ slug: 'saga', public: true });
  await game.addCharacters('Connor', { name: 'Kurgan', biography: 'He hunts [[Connor]].' });
  await game.put('characters/connor/portrait', TINY_PNG);
  await game.post('places', { name: 'New York' });
  const kill = { victim: 'kurgan', victor: 'connor', date: '1985', place: 'new-york' };
  await game.post('beheadings', kill);
});

/** Follows every link, image, style and form, and returns the status of each address. */
async function crawl(starts: string[]) {
  const statuses = new Map(starts.map((path) => [path, 0]));
  for (const path of statuses.keys()) {
    const reply = await fetch(origin + path, { headers: { accept: 'text/html' } });
    statuses.set(path, reply.status);
    const text = await reply.text();
    if (!/html|svg/.test(reply.headers.get('content-type') ?? '')) continue;
    const base = /<base href="([^"]+)"/.exec(text)?.[1] ?? path;
    for (const [, address] of text.matchAll(/\s(?:href|src|action)="([^"#]+)"/g)) {
      const { pathname, search } = new URL(unescape(address!), origin + base);
      if (!statuses.has(pathname + search)) statuses.set(pathname + search, 0);
    }
  }
  return statuses;
}

it('gives out only addresses that are under the path, and that answer', async () => {
  const page = `${BASE}/v1/campaigns/saga/characters/kurgan/page`;

  const statuses = await crawl([
    BASE,
    `${BASE}/campaigns/saga/places/new-york`,
    `${BASE}/docs/`,
    page,
  ]);

  const wrong = [...statuses].filter(([path, status]) => !path.startsWith(BASE) || status !== 200);
  expect(wrong).toEqual([]);
  expect([...statuses.keys()]).toEqual(
    expect.arrayContaining([
      expect.stringMatching(`^${BASE}/assets/.+\\.js$`),
      `${BASE}/docs/swagger-ui-bundle.js`,
      `${BASE}/v1/campaigns/saga/characters/connor/page?format=html`,
      (await game.get('characters/connor')).portrait.url,
    ]),
  );
});

it.each([
  ['passes the path on', BASE],
  ['strips the path', ''],
])('answers alike behind a proxy that %s', async (_proxy, prefix) => {
  const client = new Client(origin + prefix, ADMIN_KEY, 'saga');
  const query = '{ character(campaign: "saga", id: "connor") { portrait { thumbnailUrl } } }';

  const { portrait } = await client.get('characters/connor');

  expect(portrait.thumbnailUrl).toMatch(new RegExp(`^${BASE}/v1/campaigns/.*/thumbnail$`));
  const data = { character: { portrait: { thumbnailUrl: portrait.thumbnailUrl } } };
  expect(await client.graphql(query)).toEqual({ data });
  expect(await queryOverSocket(`${client.origin}/graphql`, query)).toEqual({ data });
  expect(await client.get('/campaigns/saga/game')).toContain(`<base href="${BASE}/"`);
  expect((await client.send('GET', '/health')).status).toBe(200);
});

it('points the tools and the error for an unknown route at the path', async () => {
  const graphiql = await game.send('GET', '/graphql', undefined, { accept: 'text/html' });

  expect(graphiql.body.includes(`"endpoint":"${BASE}/graphql"`)).toBe(true);
  expect((await game.get('/openapi.json')).servers).toEqual([{ url: BASE }]);
  expect((await game.send('GET', '/v2')).body.detail).toContain(`listed at ${BASE}/docs.`);
  expect((await service.admin.send('GET', `${BASE}v1/campaigns`)).status).toBe(404);
});

it('keeps the cookie to the path', async () => {
  const signedIn = await game.send('POST', '/v1/session', { key: ADMIN_KEY });
  const signedOut = await game.send('DELETE', '/v1/session');
  const me = await game
    .as()
    .send('GET', '/v1/me', undefined, { cookie: `quickening_key=${ADMIN_KEY}` });

  expect(me.body.role).toBe('admin');
  for (const { headers } of [signedIn, signedOut])
    expect(headers.get('set-cookie')).toContain(`Path=${BASE};`);
});

it("is kept by the commands' client", async () => {
  const client = new ServiceClient({ url: `${origin}${BASE}/` });
  const paths: unknown[] = [];
  service.app.getHttpServer().prependOnceListener('request', ({ url }: Request) => paths.push(url));

  await client.json({ method: 'GET', path: ['campaigns', 'saga'] }, z.object({ id: z.string() }));

  expect(paths).toEqual([`${BASE}/v1/campaigns/saga`]);
});

it('refuses a path that would hide one of its own routes', () => {
  const fastify = createAdapter(new Config({ BASE_PATH: '/v1' })).getInstance();

  expect(() => fastify.get('/v1/campaigns', () => '')).toThrow('BASE_PATH cannot be /v1,');
});
