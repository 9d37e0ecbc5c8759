import { randomUUID } from 'node:crypto';
import { set } from 'es-toolkit/compat';
import { Client, type Json } from '../support/client.js';
import { useCommand } from '../support/command.js';
import { finish, PLAYABLE, startDuel } from '../support/duels.js';
import { sample } from '../support/sample.js';
import { ADMIN_KEY, useService } from '../support/service.js';
import { tamperWithArchive } from '../support/tampered-archive.js';
import { eventually } from '../support/waiting.js';
import { useReceivers } from '../support/webhook-receiver.js';

const service = useService();
const receiver = useReceivers();
const { quickening, newDatabase } = useCommand();

it('survives kill -9 in mid-fight, and ends as it would have', async () => {
  const settings = { ...(await newDatabase()), ADMIN_KEY };
  const first = quickening('serve', settings);
  const { game, duel, path } = await startDuel(
    new Client(await first.origin(), ADMIN_KEY),
    'gathering',
  );
  const { exchanges } = await game.post(`${path}/resolve?dryRun=true`);
  await first.stop('SIGKILL');

  const after = new Client(await quickening('serve', settings).origin(), ADMIN_KEY, game.campaign);

  expect(await after.get(path)).toEqual(duel);
  expect((await finish(after, path)).exchanges).toEqual(exchanges);
});

describe('the archive', () => {
  it('gives a lesser role only the duels, and the dice, that it sees', async () => {
    const { game, duel, path } = await startDuel(service.admin, 'gathering');
    await game.addCharacters('Methos');
    await game.post('duels', { combatants: ['methos', 'fasil'], visibility: 'watchers' });

    const { duels } = await game.get('export?as=public');

    expect(duels).toEqual([await game.as().get(path)]);
    expect(duels[0]).toMatchObject({
      seed: null,
      exchanges: duel.exchanges.map(() => ({ steps: [] })),
    });
    expect((await game.get('export?as=watchers')).duels).toHaveLength(2);
  });

  describe.each([...PLAYABLE, 'quickened'])('with a tampered %s duel', (ruleset) => {
    let archive: Json;
    let path: string;

    beforeAll(async () => {
      const fought = await startDuel(service.admin, ruleset);
      [archive, path] = [await fought.game.get('export'), fought.path];
    });

    const opening = ({ events }: Json) =>
      events.find(({ type }: Json) => type === 'duel.opened').data;
    const latest = ({ events }: Json) => events.at(-1).data;

    it.each<[string, (copy: Json) => unknown, RegExp]>([
      [
        'an empty bout',
        (a) => (latest(a).standing.bout = { round: 1, ending: null }),
        /cannot fight on/,
      ],
      ['no round', (a) => delete latest(a).standing.bout.round, /standing\/bout\/round/],
      [
        'an ending',
        (a) => (latest(a).standing.bout.ending = { outcome: 'broken-off' }),
        /cannot fight on/,
      ],
      [
        'an unknown move',
        (a) => latest(a).standing.awaiting[0].options.push('fly'),
        /cannot fight on/,
      ],
      ['a miscount', (a) => (latest(a).standing.exchanges -= 1), /too few or too many/],
      ['a stray exchange', (a) => (latest(a).id = randomUUID()), /not among its duels/],
      ['one fighter', (a) => opening(a).fighters.pop(), /two combatants/],
      ['an empty sheet', (a) => (opening(a).fighters[0].sheet = { x: 1 }), /sheet breaks/],
    ])('names the cause of the refusal: %s', async (_name, change, cause) => {
      const game = await service.admin.newCampaign();
      const { body } = await game.send('POST', 'import', tamperWithArchive(archive, change));

      expect(body).toMatchObject({ code: 'invalid-archive', detail: expect.stringMatching(cause) });
    });

    it('is refused or can be fought on, whichever field of the bout is null', async () => {
      const fieldsOf = (value: Json, depth: number): string[][] =>
        Object.keys(depth > 0 && typeof value === 'object' ? (value ?? {}) : {}).flatMap((key) => [
          [key],
          ...fieldsOf(value[key], depth - 1).map((rest) => [key, ...rest]),
        ]);
      const answers = new Set<string>();
      let game = await service.admin.newCampaign();
      const fields = fieldsOf(latest(archive).standing.bout, 3);
      const outer = fields.filter((field) => field.length === 1);
      // One fighter's fields are enough.
      const inner = fields.filter((field) => field.length > 1 && field[1] !== '1');
      for (const field of [...outer, ...sample(ruleset, inner)]) {
        const lose = (copy: Json) => set(latest(copy).standing.bout, field, null);
        const { status, body } = await game.send(
          'POST',
          'import',
          tamperWithArchive(archive, lose),
        );
        if (status >= 400) answers.add(body.code);
        else {
          await finish(game, path);
          game = await service.admin.newCampaign();
        }
      }
      expect([...answers]).toEqual(['invalid-archive']);
    });
  });
});

describe('the feed', () => {
  /** Returns a function that lists the feed's duel items since its last call. */
  async function follow(reader: Client) {
    let cursor = (await reader.get('changes?after=now')).nextCursor;
    return async () => {
      const { items, nextCursor } = await reader.get(`changes?after=${cursor}`);
      cursor = nextCursor;
      return items.flatMap(({ type, op }: Json) => (type === 'duel' ? op : []));
    };
  }

  it('lists a duel at each exchange, and when what it shows changes', async () => {
    const { game, path } = await startDuel(service.admin, 'quickened', 0);
    const news = await follow(game.as());
    const said = async (write: Promise<unknown>) => write.then(news);
    const move = (name: string) => game.post(`${path}/moves`, { character: 'connor', move: name });

    expect(await said(move('wound'))).toEqual(['upsert']);
    expect(await said(game.patch('characters/kurgan', { name: 'Kruger' }))).toEqual(['upsert']);
    expect(await said(game.patch('places/paris', { name: 'Lutetia' }))).toEqual(['upsert']);
    expect(await said(game.patch('characters/fasil', { name: 'Iman' }))).toEqual([]);
    expect(await said(move('behead'))).toEqual(['upsert']);
    const fall = `beheadings/${(await game.get(path)).beheading.id}`;
    expect(await said(game.patch(fall, { notes: 'On a roof.' }))).toEqual(['upsert']);
    expect(await said(game.patch(fall, { victorVisibility: 'watchers' }))).toEqual(['delete']);
    expect(await said(game.patch(fall, { notes: 'In secret.' }))).toEqual([]);
  });

  it("tells a Storyteller when an open duel's fighter turns out to be dead", async () => {
    const { game } = await startDuel(service.admin, 'narrative', 0);
    const [storyteller, guest] = [await follow(game), await follow(game.as())];

    await game.post('beheadings', { victim: 'kurgan', victor: 'fasil', date: '1900' });

    expect([await storyteller(), await guest()]).toEqual([['upsert'], []]);
  });

  it('tells Discord of a newcomer and of the end, and not of each blow', async () => {
    const { game, path } = await startDuel(service.admin, 'narrative', 0);
    const end = await receiver();
    const hook = await game.post('webhooks', { url: end.url, role: 'watcher', format: 'discord' });

    await game.post(`${path}/join`, { character: 'fasil', side: 'connor' });
    await eventually(() => end.requests.length === 1);
    // The webhook is disabled during both writes, so that they share a message.
    await game.patch(`webhooks/${hook.id}`, { enabled: false });
    await game.post(`${path}/moves`, { character: 'connor', move: 'next-round' });
    await game.post('places', { name: 'Rome' });
    await game.patch(`webhooks/${hook.id}`, { enabled: true });
    await eventually(() => end.requests.length === 2);
    await game.post(`${path}/moves`, { character: 'connor', move: 'behead' });
    await eventually(() => end.requests.length === 3);

    expect(end.requests.flatMap(({ body }) => body.content.split('\n').slice(0, -1))).toEqual([
      '🤺 **Connor** and **Kurgan** are fighting at Paris (1985). **Fasil** stepped in.',
      '📍 Place: **Rome**',
      '⚔️ **Connor** beheaded **Kurgan** at Paris (1985).',
      '🤺 **Connor** and **Kurgan** fought at Paris (1985). **Fasil** stepped in. A head fell in round 2.',
    ]);
  });

  it('tells Discord of a challenge, and of how each duel ended', async () => {
    const game = await service.admin.newCampaign({ ruleset: 'gathering', present: '1995' });
    await game.addCharacters('Ann', 'Bob');
    const player = await game.withRole('player', ['ann']);
    const end = await receiver();
    await game.post('webhooks', { url: end.url, role: 'watcher', format: 'discord' });
    const lineOf = async (write: () => Promise<Json>) => {
      const sent = end.requests.length;
      const { id, winner } = await write();
      await eventually(() => end.requests.length > sent);
      const line = end.requests[sent]?.body.content.split('\n')[0];
      return { id, line, winner: `**${winner?.name}**` };
    };
    const combatants = ['ann', 'bob'];
    const fight = (terms: object) =>
      lineOf(() => game.post('duels', { combatants, auto: combatants, seed: 'a', ...terms }));

    const challenge = await lineOf(() => player.post('duels', { combatants }));
    expect(challenge.line).toBe('🤺 **Ann** challenged **Bob** (1995).');
    const path = `duels/${challenge.id}`;
    const accepted = await lineOf(() => game.post(`${path}/accept`, { seed: 'a' }));
    expect(accepted.line).toBe('🤺 **Ann** and **Bob** are fighting (1995).');
    const spared = await lineOf(() => game.post(`${path}/resolve`, { spare: true }));
    expect(spared.line).toContain(`fought (1995). ${spared.winner} won and spared **`);
    const bloodied = await fight({ stakes: 'first-blood', date: '1950' });
    expect(bloodied.line).toContain(`(1950). ${bloodied.winner} drew first blood in round `);
    const yielded = await fight({ stakes: 'yield', date: '1960' });
    expect(yielded.line).toContain(`** yielded to ${yielded.winner} in round `);
    const escaped = await fight({ date: '1900' });
    expect(escaped.line).toContain(`** lost to ${escaped.winner} and escaped in round `);
    const { id } = await lineOf(() => game.post('duels', { combatants, refereed: false }));
    const parted = await lineOf(() => game.post(`duels/${id}/break-off`));
    expect(parted.line).toContain('They broke off in round 1.');
  });
});
