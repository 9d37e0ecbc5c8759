import { setTimeout } from 'node:timers/promises';
import { Logger } from '@nestjs/common';
import pg from 'pg';
import { EventReplayer } from '../../../src/core/event-store/event-replayer.js';
import { EventStore } from '../../../src/core/event-store/event-store.js';
import { Connection } from '../../../src/platform/database/connection.js';
import { Client } from '../../support/client.js';
import { SERVER_URL } from '../../support/database.js';
import { useService, withAnotherInstance } from '../../support/service.js';

const service = useService();

const HEADS =
  'query ($campaign: String!) { character(campaign: $campaign, id: "connor") { heads } }';

async function newGame(settings = {}) {
  const game = await service.admin.newCampaign(settings);
  await game.addCharacters('Connor', 'Kurgan', { name: 'Methos', visibility: 'storyteller' });
  return game;
}

/** Changes a table without an event, so that only an uncached reply shows the change. */
const tamper = async (game: Client) => {
  const { id } = await game.get(`/v1/campaigns/${game.campaign}`);
  await service.database.query(`UPDATE characters SET origin = 'Zeist' WHERE campaign_id = $1`, [
    id,
  ]);
};

describe('a cached reply', () => {
  it('is given again with its headers, or as a 304', async () => {
    const game = await newGame();
    const first = await game.send('GET', 'characters/connor');
    const origin =
      'query ($campaign: String!) { character(campaign: $campaign, id: "connor") { origin } }';
    await game.graphql(origin);
    await tamper(game);

    const again = await game.send('GET', 'characters/connor');
    const etag = first.headers.get('etag')!;

    expect(again.body).toEqual(first.body);
    for (const name of ['etag', 'content-type', 'vary', 'access-control-allow-origin'])
      expect(again.headers.get(name)).toBe(first.headers.get(name));
    expect(
      (await game.send('GET', 'characters/connor', undefined, { 'if-none-match': etag })).status,
    ).toBe(304);
    expect((await game.graphql(origin)).data.character.origin).toBeNull();
    expect((await game.get('characters/kurgan')).origin).toBe('Zeist');
  });

  it('ends with a rebuild, which adds no event', async () => {
    const game = await newGame();
    await tamper(game);
    expect((await game.get('characters/connor')).origin).toBe('Zeist');

    for await (const { events } of service.app.get(EventReplayer).rebuild())
      expect(events).toBeGreaterThan(0);

    expect((await game.get('characters/connor')).origin).toBeNull();
  });

  it('belongs to its key, and follows a change of role', async () => {
    const game = await newGame({ public: true });
    const { id, key } = await game.post('keys', { name: 'Joe', role: 'storyteller' });
    const statusFor = async (key?: string) =>
      (await game.as(key).send('GET', 'characters/methos')).status;

    expect([await statusFor(key), await statusFor()]).toEqual([200, 404]);
    await game.patch(`keys/${id}`, { role: 'player' });
    expect(await statusFor(key)).toBe(404);
  });

  it('does not pass to the campaign that takes its slug', async () => {
    const game = await newGame();
    await game.get('characters/connor');
    await game.patch(`/v1/campaigns/${game.campaign}`, { slug: `${game.campaign}-old` });
    await service.admin.newCampaign({ slug: game.campaign });

    expect((await game.send('GET', 'characters/connor')).status).toBe(404);
  });

  it('is never one with a field that may not be cached', async () => {
    const game = await newGame();
    const query = `query ($campaign: String!) {
      character(campaign: $campaign, id: "connor") { name } campaigns { total } }`;
    const { total } = (await game.graphql(query)).data.campaigns;
    await service.admin.newCampaign();

    expect((await game.graphql(query)).data.campaigns.total).toBe(total + 1);
  });

  it('is never one with errors', async () => {
    const game = await newGame();
    const logged = jest.spyOn(Logger.prototype, 'error').mockImplementation();
    await service.database.query('ALTER TABLE lives RENAME TO away');
    const { errors } = await game.graphql(HEADS);
    await service.database.query('ALTER TABLE away RENAME TO lives');
    logged.mockRestore();

    expect(errors).toHaveLength(1);
    expect(await game.graphql(HEADS)).toEqual({ data: { character: { heads: 0 } } });
  });
});

(SERVER_URL ? describe : describe.skip)('on a server', () => {
  it("another instance's write and revocation count at once", async () => {
    const game = await newGame({ public: true });
    const { id, key } = await game.post('keys', { name: 'Joe', role: 'player' });
    await withAnotherInstance(service, async (origin) => {
      const there = new Client(origin, key, game.campaign);
      const heads = async () => [
        (await there.get('characters/connor')).heads,
        (await there.graphql(HEADS)).data.character.heads,
      ];

      expect([await heads(), await heads()]).toEqual([
        [0, 0],
        [0, 0],
      ]);
      await game.post('beheadings', { victim: 'kurgan', victor: 'connor' });
      expect(await heads()).toEqual([1, 1]);
      await game.delete(`keys/${id}`);
      expect((await there.send('GET', 'characters/connor')).status).toBe(401);
      expect((await there.graphql(HEADS)).errors[0].extensions.code).toBe('unauthorized');
    });
  });

  it('writes that wait for one campaign leave connections for the rest', async () => {
    const [busy, calm] = [await newGame(), await newGame()];
    const holder = new pg.Client(service.app.get(Connection).options.url);
    await holder.connect();
    await holder.query('BEGIN');
    await holder.query('SELECT FROM campaigns WHERE slug = $1 FOR UPDATE', [busy.campaign]);
    const arrived = jest.spyOn(service.app.get(EventStore), 'write');
    const waiting = Array.from({ length: 30 }, (_, n) => busy.post('places', { name: `Inn ${n}` }));
    while (arrived.mock.calls.length < waiting.length) await setTimeout(10);

    const { slug } = await calm.post('places', { name: 'Glenfinnan' });
    await holder.end();

    expect(slug).toBe('glenfinnan');
    expect(await Promise.all(waiting)).toHaveLength(30);
  });
});
