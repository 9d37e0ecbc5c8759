import type { Json } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();

/** For each rulebook, the part of a sheet that a wound and some spending leave. */
const WORN = {
  gathering: { health: { damage: 5 }, quickening: { temporary: 1 } },
  quickened: { health: { damage: 5 }, quickening: { temporary: 0 } },
  dimness: { health: { damage: 5 } },
  nightlife: { survivalPoints: { current: 3 }, quickening: { current: 2 } },
  palladium: { hitPoints: { current: 3 }, sdc: { current: 0 }, quickening: { current: 1 } },
};

it.each(Object.entries(WORN))(
  'heals a wound of 1870 by a duel of 1997, and not by one of the same day: %s',
  async (ruleset, sheet) => {
    const game = await service.admin.newCampaign({ ruleset, present: '1997' });
    await game.addCharacters('Duncan', 'Kalas');
    await game.post('characters/duncan/adjustments', { reason: 'A fight', sheet, date: '1870' });
    const duel = { combatants: ['duncan', 'kalas'], refereed: true, seed: 'roof' };
    const woundsOn = async (date: string) =>
      (await game.post('duels?dryRun=true', { ...duel, date })).fighters.map(
        ({ wounds }: Json) => wounds,
      );
    const chanceIn = async (asOf: string) =>
      (await game.get(`odds?a=duncan&b=kalas&seed=a&trials=200&asOf=${asOf}`)).a.chance;

    const [[hurt, whole], [healed]] = [await woundsOn('1870-01-01'), await woundsOn('1997')];
    expect(hurt).not.toEqual(whole);
    expect(healed).toEqual(whole);
    expect(await chanceIn('1997')).toBeGreaterThan(0.35);

    const ended = await game.post('duels', { ...duel, auto: duel.combatants });
    expect(ended).toMatchObject({ outcome: 'beheaded', warnings: [] });
    expect(await game.get('verify')).toMatchObject({ ok: true, differences: [] });
  },
);

it('judges a later deed again when a flashback changes how long it had to refill', async () => {
  const game = await service.admin.newCampaign({ ruleset: 'quickened', present: '1997' });
  await game.addCharacters({ name: 'Duncan', sheet: { quickening: { permanent: 10 } } });
  const spend = (points: number, date: string) =>
    game.post('characters/duncan/adjustments', {
      ...{ reason: 'Spent', date },
      add: { quickening: { temporary: -points } },
    });
  const temporary = async () => (await game.get('characters/duncan')).sheet.quickening.temporary;

  await spend(1, '1997-03-10');
  expect(await temporary()).toBe(9);
  const flashback = await spend(8, '1997-03-07');
  expect(await temporary()).toBe(10 - 8 + 3 - 1);
  await game.patch(`deeds/${flashback.id}`, { date: '1997-01-01' });
  expect(await temporary()).toBe(9);
});

it("tells a player nothing of how time healed their action's target, where sheets are closed", async () => {
  const game = await service.admin.newCampaign({ ruleset: 'gathering', present: '1997' });
  await game.addCharacters('Duncan', 'Kalas', 'Xavier');
  const wound = { reason: 'A fight', sheet: WORN.gathering, date: '1870' };
  await game.post('characters/kalas/adjustments', wound);
  const player = await game.withRole('player', ['duncan']);
  const probe = (target: string) =>
    player.post('characters/duncan/actions', { type: 'probe', seeking: 'life', target });
  const outline = ({ verdict: { steps, transfers } }: Json) => [
    steps.filter(({ text }: Json) => /heals|regains/.test(text)),
    transfers.map(({ reason }: Json) => reason),
  ];

  const [hurt, whole] = [await probe('kalas'), await probe('xavier')];

  expect(outline(hurt)).toEqual(outline(whole));
  expect((await game.get(`deeds/${hurt.id}`)).verdict.transfers[0].to.character.slug).toBe('kalas');
  expect((await game.get('characters/kalas')).sheet.health.damage).toBe(0);
});

it('tells a guest nothing of how time healed the hidden or disguised people of a beheading', async () => {
  const settings = { ruleset: 'gathering', present: '1997', public: true, openSheets: true };
  const game = await service.admin.newCampaign(settings);
  const secrets = [
    { name: 'Methos', visibility: 'storyteller' },
    { name: 'Adam', publicKind: 'mortal' },
  ];
  await game.addCharacters('Duncan', 'Kalas', ...secrets);
  const wound = { reason: 'A fight', sheet: WORN.gathering, date: '1870' };
  for (const slug of ['methos', 'adam']) await game.post(`characters/${slug}/adjustments`, wound);
  const { id, verdict } = await game.post('beheadings', {
    ...{ victim: 'kalas', victor: 'duncan' },
    ...{ partners: ['methos'], bystanders: [{ character: 'adam' }] },
  });

  expect(JSON.stringify(verdict)).toMatch(/Methos heals.*Adam heals/);
  const seen = [await game.as().get(`beheadings/${id}`), await game.as().all('transfers')];
  expect(JSON.stringify(seen)).not.toMatch(/methos|heals|sleep/i);
});
