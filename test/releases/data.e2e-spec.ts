import { PGlite } from '@electric-sql/pglite';
import { omit, sortBy } from 'es-toolkit';
import pg from 'pg';
import { Webhook } from 'standardwebhooks';
import { Config } from '../../src/platform/config.js';
import { connect } from '../../src/platform/database/connect.js';
import type { Connection } from '../../src/platform/database/connection.js';
import { connectionTo, EXTENSIONS } from '../../src/platform/database/embedded.js';
import { Client, type Json } from '../support/client.js';
import { createOnServer, SERVER_URL } from '../support/database.js';
import { expectStoryInRounds } from '../support/duel-story.js';
import { useService } from '../support/service.js';
import { eventually } from '../support/waiting.js';
import { useReceivers } from '../support/webhook-receiver.js';
import { INTENDED_BREAKS } from './intended-breaks.js';
import { ReleaseFixtures, type RecordedCampaign } from './release.js';

/** An archive has no keys, webhooks or feeds, and its log is given the new campaign's id. */
const NOT_ARCHIVED = /^\/v1\/campaigns\/[^/]+($|\/(keys|webhooks|changes|events))/;

/** Writes that a release logged in several steps, and their neighbours: events, and the summary's verb. */
const OLD_WRITES: Partial<Record<string, string[]>> = {
  '0.1.0': [
    ...['18-21 Added', '22-25 Recorded', '44-44 Continued', '45-51 Ended', '52-52 Opened'],
    ...['59-59 Renamed', '60-62 Deleted', '97-97 Filed', '98-100 Confirmed', '121-125 Merged'],
  ],
};

/** Loads a release's database dump. The service migrates the database when it starts. */
async function restoreDatabase(dump: string): Promise<Connection> {
  if (!SERVER_URL) {
    const pglite = await PGlite.create({ extensions: EXTENSIONS });
    await pglite.exec(`${dump}; RESET ALL`);
    return connectionTo(pglite);
  }
  const { url, drop } = await createOnServer(SERVER_URL);
  const client = new pg.Client(url);
  await client.connect();
  await client.query(dump).finally(() => client.end());
  const connection = await connect(new Config({ DATABASE_URL: url }));
  return { ...connection, close: () => connection.close().finally(drop) };
}

/** A cursor is opaque, so it need only be there. Stored feed cursors are tried below. */
function withAnyCursor(body: unknown): unknown {
  return JSON.parse(JSON.stringify(body), (name, value) =>
    name === 'nextCursor' && value ? expect.any(String) : value,
  );
}

/** The log is read in the present version of its events, which only adds fields. */
function withAnyEventVersion(body: unknown): unknown {
  return JSON.parse(JSON.stringify(body), (_name, value) =>
    value?.recordedAt && value.sequence ? omit(value, ['version']) : value,
  );
}

function withoutTransferIds(body: unknown): unknown {
  return JSON.parse(JSON.stringify(body), (_name, value) =>
    value?.inForce === undefined ? value : omit(value, ['id']),
  );
}

function withoutTitles(body: unknown, patterns: RegExp[]): unknown {
  return JSON.parse(JSON.stringify(body), (name, value) =>
    name === 'title' && patterns.some((one) => one.test(value)) ? undefined : value,
  );
}

function withoutNullVerdicts(body: unknown): unknown {
  return JSON.parse(JSON.stringify(body), (name, value) =>
    name === 'verdict' && value === null ? undefined : value,
  );
}

function inOrderOfIds({ items, ...page }: Json) {
  return { ...page, items: sortBy(items as Json[], ['id']) };
}

async function expectReplies(game: Client, version: string, { keys, replies }: RecordedCampaign) {
  expect(replies.length).toBeGreaterThan(0);
  const {
    refused = [],
    reordered = [],
    newTransferIds = [],
    retitled = [],
    newVerdicts = [],
  } = INTENDED_BREAKS[version] ?? {};
  for (const { role, path, body } of replies) {
    const isIn = (patterns: RegExp[]) => patterns.some((one) => one.test(`${role} ${path}`));
    const reply = await game.as(keys[role]).send('GET', path);
    const promised = withoutTitles(isIn(newVerdicts) ? withoutNullVerdicts(body) : body, retitled);
    const [before, now] = [withAnyEventVersion(promised), reply.body].map((one) =>
      isIn(reordered) ? inOrderOfIds(one) : one,
    );
    const refusal = { code: expect.stringMatching(/^(forbidden|unauthorized)$/) };
    expect({ role, path, body: now }).toMatchObject({
      role,
      path,
      body: isIn(refused)
        ? refusal
        : withAnyCursor(isIn(newTransferIds) ? withoutTransferIds(before) : before),
    });
  }
  expect(await game.get('verify')).toMatchObject({ ok: true, differences: [] });
}

async function expectWritesToSucceed(game: Client) {
  for (const { id } of await game.all('duels?status=open')) {
    const { exchanges } = await game.get(`duels/${id}`);
    const duel = await game.post(`duels/${id}/break-off`);
    expect(duel.exchanges.length).toBeGreaterThan(exchanges.length);
  }
  const { heads } = await game.get('characters/connor');
  await game.addCharacters('Newcomer');
  await game.post('beheadings', { victim: 'newcomer', victor: 'connor', date: '1600' });

  expect((await game.get('characters/connor')).heads).toBe(heads + 1);
  expect(await game.get('verify')).toMatchObject({ ok: true, differences: [] });
}

describe.each(ReleaseFixtures.all())('release $version', (release) => {
  const { adminKey, campaigns } = release.recording();

  describe('its database', () => {
    const database = () => restoreDatabase(release.read('database.sql.gz'));
    const service = useService({ database, env: { ADMIN_KEY: '' } });
    const receiver = useReceivers();

    it('opens to the admin key that its first start made', async () => {
      const listed = await service.admin.as(adminKey).all('/v1/campaigns');
      expect(listed.map(({ slug }) => slug)).toEqual(campaigns.map(({ slug }) => slug));
    });

    it('divides its log into the writes that made it, as a restored archive does', async () => {
      const game = new Client(service.admin.origin, adminKey, 'everything');
      const copy = await game.newCampaign();
      await copy.post('import', await game.get('export'));
      const [events, copied] = [await game.all('events'), await copy.all('events')];
      const history = await game.all('history');
      await copy.delete('?erase=true');
      const spans = history.map(({ id, summary }) => {
        const own = events.filter(({ revision }) => revision === id);
        return `${own[0].sequence}-${own.at(-1).sequence} ${summary.split(' ')[0]}`;
      });

      expect(copied.map(({ revision }) => revision)).toEqual(
        events.map(({ revision }) => revision),
      );
      expect(spans).toEqual(expect.arrayContaining(OLD_WRITES[release.version] ?? []));
    });

    it.each(campaigns)('answers as it did, and takes writes: $slug', async (campaign) => {
      const game = new Client(service.admin.origin, campaign.keys.storyteller, campaign.slug);
      await expectReplies(game, release.version, campaign);
      (await game.all('duels')).forEach(expectStoryInRounds);
      await expectWritesToSucceed(game);

      const { body: before } = campaign.replies.find(({ path }) => path.endsWith('/changes'))!;
      const since = await game.get(`changes?after=${before.nextCursor}&limit=200`);
      expect(JSON.stringify(since.items)).toContain((await game.get('characters/newcomer')).id);
    });

    it('sends the deliveries that were waiting', async () => {
      const [waiting] = await service.database.query(`
        SELECT d.id, d.campaign_id, webhook_id, secret
        FROM webhook_deliveries d JOIN webhooks w ON w.id = webhook_id ORDER BY d.entry`);
      const game = new Client(service.admin.origin, adminKey, waiting.campaign_id);
      const { url, requests } = await receiver();
      await game.patch(`webhooks/${waiting.webhook_id}`, { url, enabled: true });
      const { raw, headers } = await eventually(() => requests[0]);
      await game.delete(`webhooks/${waiting.webhook_id}`);

      expect(headers['webhook-id']).toBe(waiting.id);
      expect(new Webhook(waiting.secret).verify(raw, headers)).toMatchObject({
        campaign: { id: waiting.campaign_id },
        data: { op: 'upsert', isNew: true },
      });
    });
  });

  describe('its archives', () => {
    const service = useService();

    it.each(campaigns)('answer as they did, and take writes: $slug', async (campaign) => {
      const { slug } = campaign;
      const archive = release.read(`archives/${slug}.json.gz`);
      const { name, public: isPublic } = JSON.parse(archive).campaign;
      const game = await service.admin.newCampaign({ slug, name, public: isPublic });
      await game.post('import', archive);

      const replies = campaign.replies.filter(
        ({ role, path }) => ['storyteller', 'guest'].includes(role) && !NOT_ARCHIVED.test(path),
      );
      await expectReplies(game, release.version, {
        slug,
        keys: { storyteller: game.key! },
        replies,
      });
      await expectWritesToSucceed(game);
    });
  });
});
