import type { Json } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();

async function newGame(ruleset = 'quickened') {
  const game = await service.admin.newCampaign({ ruleset, present: '1994' });
  await game.addCharacters('Connor', 'Duncan', { name: 'Richie', kind: 'pre-immortal' });
  const experience = async () =>
    (await game.all('characters')).flatMap(({ sheet }) => sheet?.experience ?? []);
  return { game, experience };
}

describe('experience for a party', () => {
  const award = { characters: ['richie', 'connor'], points: 5 };

  it('is an action for each, in one revision that can be undone', async () => {
    const { game, experience } = await newGame();

    const dry = await game.post('experience?dryRun=true', award);
    expect([dry.items.length, await experience()]).toEqual([2, [0, 0, 0]]);
    const { items } = await game.post('experience', {
      ...award,
      date: '1990',
      notes: 'The heist.',
    });

    const action = { type: 'gain-experience', details: { points: 5 }, notes: 'The heist.' };
    expect(items).toMatchObject([
      { ...action, character: { slug: 'richie' }, date: { value: '1990' } },
      { ...action, character: { slug: 'connor' } },
    ]);
    expect(await experience()).toEqual([5, 0, 5]);
    const revision = (await game.all('history')).find(({ summary }) => /2 actions/.test(summary));
    await game.post(`history/${revision.id}/undo`);
    expect(await experience()).toEqual([0, 0, 0]);
    expect(await game.get('verify')).toMatchObject({ ok: true });
  });

  it('goes to all or to none', async () => {
    const { game, experience } = await newGame();
    await game.addCharacters({ name: 'Tessa', kind: 'mortal' }, 'Kane');
    await game.post('beheadings', { victim: 'kane', date: '1900' });
    const refusalOf = async (input: object) => {
      const { status, body } = await game.send('POST', 'experience', { ...award, ...input });
      return [status, body.errors?.[0].pointer ?? body.detail];
    };
    const withConnor = (other: string) => refusalOf({ characters: ['connor', other] });

    expect(await withConnor('tessa')).toEqual([422, expect.stringContaining('Tessa')]);
    expect(await withConnor('kane')).toEqual([409, expect.stringContaining('Kane')]);
    expect(await withConnor('nobody')).toEqual([422, '/characters/1']);
    expect(await withConnor('connor')).toEqual([400, '/characters/1']);
    expect(await refusalOf({ characters: [] })).toEqual([400, '/characters']);
    expect(await refusalOf({ characters: Array(51).fill('connor') })).toEqual([400, '/characters']);
    expect(await refusalOf({ points: 0 })).toEqual([400, '/points']);
    expect(await refusalOf({ externalIds: { vtt: '1' } })).toEqual([400, '/externalIds']);
    const player = await game.withRole('player', ['connor', 'richie']);
    expect((await player.send('POST', 'experience', award)).status).toBe(403);
    expect(await experience()).toEqual([0, 0, 0, 0]);
  });

  it.each(['gathering', 'dimness', 'palladium'])(
    'is awarded in GraphQL, under %s',
    async (ruleset) => {
      const { game, experience } = await newGame(ruleset);
      const before = await experience();

      const { data }: Json = await game.graphql(`mutation ($campaign: String!) {
      awardExperience(campaign: $campaign, input: { characters: ["connor", "duncan"], points: 3 }) {
        items { character { slug } } } }`);

      expect(data.awardExperience.items).toHaveLength(2);
      expect(await experience()).toEqual([before[0] + 3, before[1] + 3, before[2]]);
    },
  );

  it('is refused by a ruleset that has none', async () => {
    const { game } = await newGame('narrative');

    expect((await game.send('POST', 'experience', award)).body).toMatchObject({
      code: 'invalid-action',
      detail: expect.stringContaining('narrative has no experience'),
    });
  });
});
