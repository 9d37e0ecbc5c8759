import type { Client } from '../support/client.js';
import { useService } from '../support/service.js';
import { dumpTables } from '../support/tables.js';

const service = useService({
  env: { BASE_PATH: '/game', PUBLIC_ORIGIN: 'https://watchers.example' },
});
let game: Client;

beforeAll(async () => {
  game = await service.admin.newCampaign({ name: 'The <Gathering>' });
  await game.addCharacters('Connor', 'Nash');
});

const invite = (input: object = {}) => game.post('invites', { role: 'player', ...input });
const accept = (token: string, headers = {}) =>
  game.as().send('POST', '/v1/invites/accept', { token }, headers);
const inHours = (hours: number) => new Date(Date.now() + hours * 3_600_000).toISOString();

it('gives one key for racing requests, and stores neither secret', async () => {
  const keyExpiresAt = inHours(100);
  const { id, token, url } = await invite({ name: 'Ann', characters: ['connor'], keyExpiresAt });
  expect(url).toBe(`https://watchers.example/game/invites/${token}`);
  expect(await game.all('invites')).toMatchObject([{ id }]);

  const replies = await Promise.all([accept(token), accept(token), accept(token)]);

  expect(replies.map(({ status }) => status).sort()).toEqual([201, 404, 404]);
  const { key, ...identity } = replies.find(({ status }) => status === 201)!.body;
  expect(identity).toMatchObject({
    role: 'player',
    characters: [{ slug: 'connor' }],
    expiresAt: keyExpiresAt,
  });
  expect(await game.as(key).get('/v1/me')).toEqual(identity);
  expect([await game.names('keys'), await game.all('invites')]).toEqual([['Ann'], []]);
  expect(JSON.stringify(await dumpTables(service.database))).not.toMatch(
    new RegExp(`${token}|${key}`),
  );
});

it('answers a retry with the same key, and nobody else', async () => {
  const [first, second] = [await invite(), await invite()];
  const once = { 'idempotency-key': 'once' };
  const { body } = await accept(first.token, once);

  expect((await accept(first.token, once)).body).toEqual(body);
  expect((await accept(first.token, { 'idempotency-key': 'other' })).status).toBe(404);
  expect((await accept(second.token, once)).body.key).toEqual(expect.not.stringMatching(body.key));
});

it('answers alike once it is revoked or expired, or its campaign is deleted', async () => {
  const other = await service.admin.newCampaign();
  const [revoked, expired] = [await invite(), await invite()];
  const orphan = await other.post('invites', { role: 'player' });

  await game.delete(`invites/${revoked.id}`);
  await service.database.query('UPDATE invites SET expires_at = now() WHERE id = $1', [expired.id]);
  await other.delete('');

  const { body } = await accept('qi_unknown');
  for (const { token } of [revoked, expired, orphan])
    expect((await accept(token)).body).toEqual({ ...body, status: 404 });
});

it('lasts an hour by default, a week at most, and never longer than its key', async () => {
  const keyExpiresAt = inHours(2);
  const tooLong = await game.send('POST', 'invites', { role: 'player', expiresAt: inHours(169) });

  expect(Math.round((Date.parse((await invite()).expiresAt) - Date.now()) / 3_600_000)).toBe(1);
  expect(tooLong.body.errors).toMatchObject([{ pointer: '/expiresAt' }]);
  expect((await invite({ expiresAt: inHours(167), keyExpiresAt })).expiresAt).toBe(keyExpiresAt);
});

it('follows a character into a merge, and out again when that is undone', async () => {
  const [early, late] = [
    await invite({ characters: ['nash'] }),
    await invite({ characters: ['nash'] }),
  ];

  const { headers } = await game.send('POST', 'characters/nash/merge', { into: 'connor' });
  const { key, characters } = (await accept(early.token)).body;
  await game.post(`history/${headers.get('quickening-revision')}/undo`);

  expect(characters).toMatchObject([{ slug: 'connor' }]);
  for (const holder of [await game.as(key).get('/v1/me'), (await accept(late.token)).body])
    expect(holder.characters).toMatchObject([{ slug: 'nash' }]);
});
