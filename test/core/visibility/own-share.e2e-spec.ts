import type { Client, Json } from '../../support/client.js';
import { useService } from '../../support/service.js';

const service = useService();

async function start(ruleset: string, beheading: object = {}) {
  const game = await service.admin.newCampaign({ ruleset });
  await game.addCharacters('Connor', 'Kurgan', 'Duncan', 'Amanda');
  const { id, verdict } = await game.post('beheadings', {
    ...{ victor: 'connor', victim: 'kurgan', bystanders: ['duncan'], date: '1985', seed: 'a' },
    ...beheading,
  });
  const readAs = (slug: string) => game.get(`beheadings/${id}?as=${slug}`);
  return { game, verdict, readAs };
}

const ofConnor = (items: Json[]) => items.filter(({ character }) => character?.slug === 'connor');

describe('with sheets closed', () => {
  it.each(['quickened', 'gathering', 'dimness', 'nightlife', 'palladium'])(
    "only the victor's player reads what a Quickening gave in %s",
    async (ruleset) => {
      const { game, readAs } = await start(ruleset);
      const [victor, bystander, stranger] = [
        await readAs('connor'),
        await readAs('duncan'),
        await readAs('amanda'),
      ];
      await game.patch('', { openSheets: true });
      const open = await readAs('connor');

      expect(open.verdictShown).toBe('all');
      expect(victor).toMatchObject({ verdictShown: 'own', seed: null, choices: null });
      expect(victor.verdict.changes).toEqual(ofConnor(open.verdict.changes));
      expect(ofConnor(victor.verdict.effects)).toEqual(ofConnor(open.verdict.effects));
      expect(victor.verdict.steps.length).toBeGreaterThan(1);
      expect(open.verdict.steps).toEqual(expect.arrayContaining(victor.verdict.steps));
      expect(JSON.stringify(victor.verdict)).not.toContain('Duncan');
      expect(JSON.stringify(bystander.verdict)).not.toContain('Connor');
      expect(stranger).toMatchObject({ verdictShown: 'none', verdict: null });
    },
  );

  it('a victor who receives nothing does not read what the victim held', async () => {
    const { readAs } = await start('gathering', { holyGround: true });
    expect((await readAs('connor')).verdict.steps).toEqual([]);
  });

  it("a victor reads nothing of a partner's powers or sword", async () => {
    const game = await service.admin.newCampaign({ ruleset: 'gathering' });
    const sheet = { proficiencies: { 'Body of War': 1 } };
    await game.addCharacters('Connor', 'Kurgan', { name: 'Duncan', sheet });
    const kill = { victor: 'connor', victim: 'kurgan', partners: ['duncan'] };
    const { id, verdict } = await game.post('beheadings', kill);
    const share = (await game.get(`beheadings/${id}?as=connor`)).verdict;

    for (const words of ['Body of War', 'nothing left in it']) {
      expect(JSON.stringify(verdict.steps)).toContain(words);
      expect(JSON.stringify(share)).not.toContain(words);
    }
  });

  it('a hidden victor stays hidden from their own player', async () => {
    const { readAs } = await start('quickened', { victorVisibility: 'storyteller' });
    expect(await readAs('connor')).toMatchObject({
      victor: null,
      verdictShown: 'none',
      verdict: null,
    });
  });

  it('the filter by breach agrees with the verdict', async () => {
    const { game, readAs } = await start('quickened', { holyGround: true, override: true });
    const total = async (slug: string) =>
      (await game.get(`beheadings?breach=true&as=${slug}`)).total;
    expect((await readAs('connor')).verdict.breaches).toEqual([{ rule: 'holy-ground' }]);
    expect([await total('connor'), await total('amanda')]).toEqual([1, 0]);
  });

  it('a player reads their own First Death and sheet, and is told that others are withheld', async () => {
    const game: Client = await service.admin.newCampaign({ ruleset: 'quickened' });
    await game.addCharacters({ name: 'Richie', kind: 'pre-immortal' }, 'Duncan');
    const { id, verdict } = await game.post('characters/richie/first-death', { date: '1993' });
    const player = await game.withRole('player', ['richie']);

    expect((await player.get(`deeds/${id}`)).verdict).toMatchObject({
      steps: verdict.steps,
      changes: verdict.changes,
    });
    expect((await player.all('characters')).map(({ sheetWithheld }) => sheetWithheld)).toEqual([
      false,
      true,
    ]);
  });
});
