import { GraphQLSchemaHost } from '@nestjs/graphql';
import { groupBy, omit } from 'es-toolkit';
import { DataSource } from 'typeorm';
import { createApp } from '../../src/app.js';
import { rulesets, z, type Ruleset } from '../../src/index.js';
import { Config } from '../../src/platform/config.js';
import type { Connection } from '../../src/platform/database/connection.js';
import { Client, type Json } from '../support/client.js';
import { freshDatabase } from '../support/database.js';
import { createFullCampaign } from '../support/full-campaign.js';
import { buildUrl, listOperations, SWEEP_TIMEOUT_MS } from '../support/operations.js';
import { sample } from '../support/sample.js';
import { buildQueries } from '../support/secrecy/graphql-queries.js';
import { buildUrls } from '../support/secrecy/rest-requests.js';
import { populateTwin, SECRET_TEXT } from '../support/secrecy/secret-campaign.js';
import { PLAYED } from '../support/secrecy/secret-knowledge.js';
import { ADMIN_KEY, type TestService } from '../support/service.js';

jest.setTimeout(SWEEP_TIMEOUT_MS);

const { narrative, quickened, gathering } = rulesets;

/** Its sheets are open, but for an omen, which is a secret text. */
const lost = {
  ...narrative,
  id: 'lost',
  sheet: narrative.sheet.extend({ omen: z.string() }),
  create: ({ essence = 1 }) => ({ essence, omen: 'Hush.' }),
  redact: (sheet) => omit(sheet, ['omen']),
} as Ruleset<{ essence: number; omen: string }>;

const NEED_RULES = ['getOdds', 'getGameOdds', 'askQuestion'];
/** The campaign has the fixture's portrait already. */
const LEAVES_LOG = /^setPortrait|\/(?:keys|invites|webhooks|changes)/;
const ROLES = ['storyteller', 'watcher', 'player', 'guest'] as const;

let connection: Connection;
let service: TestService | undefined;
let keys: Record<(typeof ROLES)[number], string | undefined>;
let storyIds: Record<string, string[]>;
let fullIds: Record<string, string>;
let before: { connor: Json; cursor: string; duel: string };

/** Starts the service again on the same database, and returns the admin's client. */
async function restart(known: Ruleset[]) {
  await service?.app.close();
  const config = new Config({ ADMIN_KEY, RATE_LIMIT: '0', WEBHOOK_ALLOW_PRIVATE: 'true' });
  const app = await createApp(config, connection, known);
  await app.listen(0, '127.0.0.1');
  const admin = new Client(await app.getUrl(), ADMIN_KEY);
  service = { app, admin, database: app.get(DataSource) };
  return admin;
}

const clientOf = (campaign: string, key = ADMIN_KEY) =>
  new Client(service!.admin.origin, key, campaign);
const storyAs = (role: (typeof ROLES)[number]) => clientOf('story').as(keys[role]);
const inCampaign = () => listOperations(service!).filter(({ path }) => path.includes('{campaign}'));

beforeAll(async () => {
  connection = await freshDatabase();
  const admin = await restart([lost, narrative, quickened, gathering]);
  const settings = { public: true, present: '2000' };
  const story = await admin.newCampaign({ ...settings, slug: 'story', ruleset: 'lost' });
  const secrets = { secrets: true, hidden: 'storyteller', seen: 'watchers', knows: true } as const;
  storyIds = await populateTwin(story, { ...secrets, add: { essence: 2 } });
  const [watcher, player] = [
    await story.withRole('watcher'),
    await story.withRole('player', PLAYED),
  ];
  keys = { storyteller: ADMIN_KEY, watcher: watcher.key, player: player.key, guest: undefined };
  fullIds = (await createFullCampaign(admin)).ids;

  const fight = await admin.newCampaign({ ...settings, slug: 'fight', ruleset: 'gathering' });
  await fight.addCharacters('Connor', 'Kane');
  before = {
    connor: await story.get('characters/connor'),
    cursor: (await fight.get('changes')).nextCursor,
    duel: (await fight.post('duels', { combatants: ['connor', 'kane'] })).id,
  };

  await service!.database.query(
    "INSERT INTO pending_rebuilds SELECT id FROM campaigns WHERE slug = 'story'",
  );
  // The ruleset that now has the id `gathering` refuses the options of the campaign `fight`.
  await restart([narrative, { ...narrative, id: 'gathering' }]);
});

afterAll(async () => {
  await service?.app.close();
  await connection.close();
});

it.each(['storyteller', ...sample('lesser roles', ROLES.slice(1))] as const)(
  'answers every read of a %s, and shows no more than the ruleset would',
  async (role) => {
    const reader = storyAs(role);
    const lists = ['characters', 'deeds'].map(async (asked) => ({
      asked,
      text: JSON.stringify(await reader.get(asked)),
    }));
    // Whatever the sample holds, these have secrets, sheets and verdicts for a Storyteller.
    const replies = await Promise.all(lists);
    const reads = inCampaign().filter(({ writes }) => !writes);
    for (const operation of sample(`${role} reads`, reads, 3)) {
      const [plain, ...others] = buildUrls(operation, storyIds);
      for (const asked of [
        plain!,
        ...sample(`${role} ${operation.id}`, others, 4 / others.length),
      ]) {
        const { status, body } = await reader.send(operation.method, asked, operation.body);
        const isRefused = status >= 500 || body.code === 'ruleset-missing';
        if (isRefused)
          expect([operation.id, status]).toEqual([
            expect.stringMatching(NEED_RULES.join('|')),
            409,
          ]);
        replies.push({ asked, text: `${status} ${JSON.stringify(body)}` });
      }
    }
    const queries = buildQueries(service!.app.get(GraphQLSchemaHost).schema, storyIds);
    const fields = Object.entries(groupBy(queries, (query) => /\w+/.exec(query)![0]));
    for (const [field, calls] of sample(`${role} fields`, fields, 2)) {
      for (const query of sample(`${role} ${field}`, calls, 4 / calls.length)) {
        const text = JSON.stringify(await reader.graphql(query));
        if (!/odds|question/i.test(field))
          expect([field, text]).not.toContainEqual(
            expect.stringMatching(/internal-error|ruleset-missing/),
          );
        replies.push({ asked: query.slice(0, query.indexOf(')')), text });
      }
    }

    const askedWith = (pattern: RegExp) =>
      replies
        .filter(({ asked, text }) => pattern.test(text) && !pattern.test(asked))
        .map(({ asked }) => asked);
    expect(askedWith(/^200/).length).toBeGreaterThan(10);
    for (const secret of [SECRET_TEXT, /"(?:sheet|verdict|given)":\{"/]) {
      if (role === 'storyteller') expect(askedWith(secret)).not.toEqual([]);
      else expect(askedWith(secret)).toEqual([]);
    }
  },
);

it("still gives a page its record's title", async () => {
  expect(await storyAs('guest').get('/campaigns/story/characters/connor')).toContain(
    '<title>Connor',
  );
});

it('shows the Storyteller what is stored, which a rebuild at the start has kept', async () => {
  const story = storyAs('storyteller');

  expect(await story.get('characters/connor')).toEqual({ ...before.connor, derived: null });
  expect(await story.get('verify')).toMatchObject({ ok: true });
  expect(await service!.database.query('TABLE pending_rebuilds')).toEqual([]);
});

it("offers a player no move, since any may be the Storyteller's", async () => {
  const fight = clientOf('fight');
  const player = await fight.withRole('player', ['connor', 'kane']);
  const optionsOf = async (reader: Client) =>
    (await reader.get(`duels/${before.duel}`)).awaiting.flatMap(({ options }: Json) => options);

  expect(await optionsOf(fight)).not.toEqual([]);
  expect(await optionsOf(player)).toEqual([]);
});

it('lists in a feed the records that now read differently', async () => {
  const { items } = await clientOf('fight').get(`changes?after=${before.cursor}`);

  expect(items.map(({ slug }: Json) => slug)).toEqual(expect.arrayContaining(['connor', 'kane']));
});

it('names the ruleset, the cause and the remedy', async () => {
  const refusalOf = async (campaign: string) =>
    (await clientOf(campaign).send('POST', 'places', { name: 'Rome' })).body;
  const mutation = 'mutation { createPlace(campaign: "story", input: { name: "Rome" }) { id } }';

  expect((await refusalOf('story')).detail).toMatch(
    /"lost", which .* without.*serve --ruleset <file>/,
  );
  expect((await refusalOf('fight')).detail).toMatch(
    /"gathering", but .* refuses the campaign's options/,
  );
  expect((await clientOf('story').graphql(mutation)).errors).toMatchObject([
    { extensions: { code: 'ruleset-missing' } },
  ]);
});

it('refuses every write to the log, and still manages keys and webhooks', async () => {
  const game = clientOf(fullIds.campaign!);
  const events = await game.countEvents();
  const writes = inCampaign().filter(
    ({ writes, prepare, createCampaign }) => writes && !prepare && !createCampaign,
  );
  const deletionsLast = writes.toSorted(
    (a, b) => +(a.method === 'DELETE') - +(b.method === 'DELETE'),
  );

  const outcomes: Record<string, unknown> = {};
  const expected: Record<string, unknown> = {};
  for (const operation of deletionsLast.filter(({ id }) => id !== 'deleteCampaign')) {
    const url = buildUrl(operation, { ...fullIds, ...operation.ids });
    const { status, body } = await game.send(operation.method, url, operation.body);
    outcomes[operation.id] = status < 300 ? 'done' : body.code;
    expected[operation.id] = LEAVES_LOG.test(`${operation.id} ${url}`) ? 'done' : 'ruleset-missing';
  }

  expect(outcomes).toEqual(expected);
  expect(await game.countEvents()).toBe(events);
});

it('forks to another ruleset, where it takes writes again', async () => {
  const story = storyAs('storyteller');

  const { slug, key } = await story.post('fork', { name: 'Found', ruleset: 'narrative' });

  const fork = clientOf(slug, key);
  expect((await fork.get('characters/connor')).heads).toBe(before.connor.heads);
  expect(await fork.post('places', { name: 'Rome' })).toMatchObject({ slug: 'rome' });
});

it('deletes a campaign, restores it under another slug, and erases it', async () => {
  const game = clientOf(fullIds.campaign!);
  const { id } = await game.get('');

  await game.delete('');
  expect(await clientOf(id).post('restore', { slug: 'back' })).toMatchObject({ slug: 'back' });
  await clientOf(id).delete('?erase=true');

  expect((await clientOf(id).send('GET', '')).status).toBe(404);
});
