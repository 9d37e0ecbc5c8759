import type { Json } from '../../support/client.js';
import { useService } from '../../support/service.js';
import {
  recordAdjustment,
  getEssence,
  expectConflict,
  idsOf,
  recordKill,
  getPlacedAt,
} from './deed-requests.js';

const service = useService();

async function campaign(settings: object = {}) {
  const game = await service.admin.newCampaign(settings);
  await game.addCharacters('A', 'B', 'C');
  return game;
}

describe('placing', () => {
  it.each([
    ['the exact date', [0, 1]],
    ['the vague date', [1, 0]],
  ])(
    'lets A kill B on 1985-06-01 and die in 1985, with %s entered first',
    async (_first, order) => {
      const game = await campaign();
      const kills = [
        { victor: 'a', victim: 'b', date: '1985-06-01' },
        { victor: 'c', victim: 'a', date: '1985' },
      ];
      for (const index of order) await game.post('beheadings', kills[index]);

      expect(await game.all('deeds?sort=date')).toMatchObject([
        { victim: { slug: 'b' }, placedAt: { value: '1985-06-01' } },
        { victim: { slug: 'a' }, placedAt: { value: '1985-06-01' }, date: { value: '1985' } },
      ]);
      expect(await getEssence(game, 'c')).toBe(3);
    },
  );

  it.each([
    ['the flashback', [0, 1]],
    ['the finale', [1, 0]],
  ])(
    'lets the victor of 1985 carry the victim of 1542, with %s entered first',
    async (_first, order) => {
      const game = await campaign();
      const kills = [
        { victor: 'b', victim: 'a', date: '1542' },
        { victor: 'c', victim: 'b', date: '1985' },
      ];
      for (const index of order) await game.post('beheadings', kills[index]);

      expect(await game.get('characters/a/holder')).toMatchObject({
        character: { slug: 'c' },
        path: [{ slug: 'a' }, { slug: 'b' }, { slug: 'c' }],
      });
    },
  );

  it('pulls an approximate date back by up to ten years, and only while it must', async () => {
    const game = await campaign();
    const vague = await recordKill(game, 'a', 'b', 'c. 1500');
    const death = await recordKill(game, 'c', 'a', '1490-01-01');
    expect(await getPlacedAt(game, vague)).toBe('1490-01-01');

    await expectConflict(game, ['PATCH', `deeds/${death.id}`, { date: '1489' }], [vague, death]);
    await game.delete(`deeds/${death.id}`);
    expect(await getPlacedAt(game, vague)).toBe('1500-01-01');
  });

  it('pushes an approximate date on by up to ten years', async () => {
    const game = await campaign();
    const last = await recordKill(game, 'a', 'b', '1511');
    const death = { victor: 'c', victim: 'a', date: 'c. 1500' };
    await expectConflict(game, ['POST', 'beheadings', death], [last]);

    await game.patch(`deeds/${last.id}`, { date: '1510-12-31' });
    expect((await game.post('beheadings', death)).placedAt.value).toBe('1510-12-31');
  });

  it('names the deeds that stand in the way', async () => {
    const game = await campaign();
    const waking = await game.post('characters/c/first-death', { date: '1536' });
    const death = await recordKill(game, 'a', 'b', '1600');
    const sequel = await recordAdjustment(game, 'a', '1600', 1, { after: death.id });

    const refused = (body: object, named: Json[]) =>
      expectConflict(game, ['POST', 'beheadings', body], named);
    await refused({ victor: 'b', victim: 'c', date: '1700' }, [death]);
    await refused({ victor: 'c', victim: 'b', date: '1600' }, [death]);
    await refused({ victim: 'b' }, [death]);
    await refused({ victor: 'b', victim: 'c' }, [death]);
    await refused({ victim: 'c', date: '1500' }, [waking]);
    await expectConflict(game, ['DELETE', `deeds/${death.id}`], [sequel]);
  });

  it('puts a deed with no date after all that is placed within the present', async () => {
    const game = await campaign({ present: '1994' });
    const dated = await recordAdjustment(game, 'a', '1994-08-15');
    const future = await recordAdjustment(game, 'b', '1995');
    const undated = await recordKill(game, 'b', 'c');

    expect(undated).toMatchObject({ date: { value: '1994' }, placedAt: { value: '1994-08-15' } });
    expect(idsOf(await game.all('deeds?sort=date'))).toEqual(idsOf([dated, undated, future]));
    await expectConflict(game, ['POST', 'beheadings', { victor: 'c', victim: 'a' }], [undated]);
  });
});

describe('rejudging', () => {
  it('keeps the dice through a larger pool, a smaller pool and a rename', async () => {
    const game = await campaign({ ruleset: 'quickened' });
    const { id, verdict } = await recordKill(game, 'a', 'b', '1985', { seed: 'silvercup' });
    const { faces } = verdict.rolls.memory;
    const facesWith = async (permanent: number) => {
      await game.patch(`characters/${verdict.changes.at(-1).character.id}`, {
        sheet: { willpower: { permanent } },
      });
      return (await game.get(`deeds/${id}`)).verdict.rolls.memory.faces;
    };

    const larger = await facesWith(8);
    expect([faces.length, larger.length]).toEqual([3, 8]);
    expect(larger.slice(0, 3)).toEqual(faces);
    expect(await facesWith(2)).toEqual(faces.slice(0, 2));

    await game.patch('characters/a', { name: 'Russell Nash', slug: 'nash' });
    expect(await facesWith(7)).toEqual(larger.slice(0, 7));
  });

  it("keeps the table's own faces, even those that a smaller pool left out", async () => {
    const game = await campaign({ ruleset: 'quickened' });
    const { id } = await recordKill(game, 'a', 'b', '1985', { rolls: { memory: [1, 9, 4] } });
    const facesWith = async (permanent: number) => {
      await game.patch('characters/a', { sheet: { willpower: { permanent } } });
      return (await game.get(`deeds/${id}`)).verdict.rolls.memory.faces;
    };

    expect(await facesWith(1)).toEqual([1]);
    expect(await facesWith(4)).toEqual([1, 9, 4, expect.any(Number)]);
  });

  it('shows in a dry run what the write will judge again, and stores nothing', async () => {
    const game = await campaign();
    const finale = await recordKill(game, 'c', 'b', '1985');
    const log = await game.all('events');
    const flashback = { victor: 'b', victim: 'a', date: '1542' };

    const dry = await game.send('POST', 'beheadings?dryRun=true', flashback);

    expect(dry.status).toBe(200);
    expect(dry.body.rejudged).toMatchObject([
      {
        id: finale.id,
        changes: [{ character: { slug: 'c' }, field: 'essence', before: 2, after: 3 }],
      },
    ]);
    expect(await game.all('events')).toEqual(log);
    expect((await game.post('beheadings', flashback)).rejudged).toEqual(dry.body.rejudged);
  });

  it('lets an adjustment stand that can no longer be afforded', async () => {
    const game = await campaign();
    const gain = await recordKill(game, 'a', 'b', '1600');
    const cost = await recordAdjustment(game, 'a', '1700', -2);

    const { rejudged } = await game.delete(`deeds/${gain.id}`);

    expect(rejudged).toMatchObject([{ id: cost.id }]);
    expect(rejudged[0].warnings).toContainEqual(expect.stringContaining('1 essence'));
    expect((await game.get(`deeds/${cost.id}`)).verdict.transfers).toMatchObject([
      { from: { account: 'source' }, given: { amount: 1 } },
      { to: { account: 'ether' }, given: { amount: 2 } },
    ]);
    expect(await getEssence(game, 'a')).toBe(0);
    expect(await game.get('verify')).toMatchObject({ ok: true });
  });
});

it.each([
  ['1984', 'alive', 1, false],
  ['1985-06', 'dead', 2, true],
  ['1985', 'dead', 2, false],
])('shows a death in 1985 as of %s', async (asOf, status, essence, uncertain) => {
  const game = await service.admin.newCampaign();
  await game.addCharacters({ name: 'A', born: '1500' }, { name: 'B', born: '1600' });
  await recordKill(game, 'a', 'b', '1985');

  expect(await game.get(`characters/b?asOf=${asOf}`)).toMatchObject({ status, uncertain });
  expect(await game.get(`characters/a?asOf=${asOf}`)).toMatchObject({
    sheet: { essence },
    uncertain,
  });
  expect(await game.get(`characters/a/lineage?asOf=${asOf}`)).toMatchObject({
    total: essence - 1,
    uncertain,
  });
  expect(await game.get(`characters/b/holder?asOf=${asOf}`)).toMatchObject({
    character: { slug: status === 'dead' ? 'a' : 'b' },
    uncertain,
  });
});
