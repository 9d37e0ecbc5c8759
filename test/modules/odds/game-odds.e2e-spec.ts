import { jest } from '@jest/globals';
import { gameOddsOf, rulesets } from '../../../src/domain/rules/index.js';
import { LIMITS } from '../../../src/platform/limits.js';
import type { Client, Json } from '../../support/client.js';
import { useService } from '../../support/service.js';

const service = useService();
let game: Client;

const MASTER = { attributes: { dexterity: 5 }, abilities: { melee: 5 } };
const OPEN = { ruleset: 'gathering', public: true, openSheets: true, present: '2000' };

beforeAll(async () => {
  game = await service.admin.newCampaign(OPEN);
  await game.addCharacters(
    'Kurgan',
    { name: 'Connor', sheet: MASTER },
    'Ramirez',
    'Fasil',
    { name: 'Brenda', kind: 'mortal' },
    { name: 'Richie', kind: 'pre-immortal' },
    { name: 'Methos', visibility: 'storyteller', sheet: MASTER },
    { name: 'Adam', publicKind: 'mortal' },
  );
  await game.post('beheadings', { victim: 'ramirez', date: '1541' });
  await game.post('beheadings', { victim: 'fasil', date: '1985', visibility: 'storyteller' });
});

afterEach(() => jest.restoreAllMocks());

const ASKED = 'game/odds?seed=s&trials=40';
const withSlugs = ({ items, ...rest }: Json) => ({
  items: items.map((item: Json) => ({ ...item, character: item.character.slug })),
  ...rest,
});
const contenders = async (as: Client, query = '') =>
  (await as.get(`game/odds?trials=1&${query}`)).items
    .map(({ character }: Json) => character.slug)
    .sort();
const refusal = async (as: Client, query = '') => {
  const { status, body } = await as.send('GET', `game/odds?${query}`);
  return `${status} ${body.code}: ${body.detail}`;
};

describe('the odds of the Game', () => {
  it('are among the immortals who are alive at the present, or at asOf', async () => {
    const now = ['adam', 'connor', 'kurgan', 'methos'];

    expect(await contenders(game)).toEqual(now);
    expect(await contenders(game, 'asOf=1500')).toEqual([...now, 'fasil', 'ramirez'].sort());
  });

  it("are the library's for those whom a guest knows, in REST and GraphQL", async () => {
    const characters = [{ name: 'Fasil' }, { name: 'Connor', sheet: MASTER }, { name: 'Kurgan' }];
    const pure = gameOddsOf(rulesets.gathering, { characters, seed: 's', trials: 40 });
    const { data } = await game.as().graphql(`query ($campaign: String!) {
      gameOdds(campaign: $campaign, seed: "s", trials: 40) {
        items { character { slug } chance interval } trials seed
      }
    }`);

    expect(pure.items[0]?.character).toBe('connor');
    expect(withSlugs(await game.as().get(ASKED))).toEqual(pure);
    expect(withSlugs(data.gameOdds)).toEqual(pure);
    expect(withSlugs(await game.get(`${ASKED}&as=public`))).toEqual(pure);
  });

  it('have several Games only for the Storyteller, who alone knows of them', async () => {
    const dimness = await service.admin.newCampaign({ ...OPEN, ruleset: 'dimness' });
    const characters = ['Connor', 'Fasil', 'Kurgan'].map((name) => ({ name }));
    await dimness.addCharacters('Connor', 'Fasil', { name: 'Kurgan', sheet: { game: 2 } });

    expect(withSlugs(await dimness.get(ASKED)).items).toMatchObject([
      { character: 'kurgan', chance: 1, game: 2 },
      { game: 1 },
      { game: 1 },
    ]);
    expect(withSlugs(await dimness.as().get(ASKED))).toEqual(
      gameOddsOf(rulesets.dimness, { characters, seed: 's', trials: 40 }),
    );
  });

  it('repeat with the seed that they give', async () => {
    const first = await game.get('game/odds?trials=20');

    expect(await game.get(`game/odds?trials=20&seed=${first.seed}`)).toEqual(first);
  });

  it('are empty if nobody remains, and certain if one does', async () => {
    const small = await service.admin.newCampaign(OPEN);
    expect(await small.get('game/odds?seed=s')).toEqual({ items: [], trials: 1000, seed: 's' });

    await small.addCharacters('Connor');
    expect((await small.get('game/odds')).items).toMatchObject([{ chance: 1, interval: [1, 1] }]);
  });

  it('let victors heal even if the present is unknown', async () => {
    const undated = await service.admin.newCampaign({ ...OPEN, present: 'unknown' });
    const characters = ['Connor', 'Fasil', 'Kurgan'].map((name) => ({ name }));
    await undated.addCharacters(...characters);

    expect(withSlugs(await undated.get(ASKED))).toEqual(
      gameOddsOf(rulesets.gathering, { characters, seed: 's', trials: 40 }),
    );
  });

  it('are for those who may read every sheet', async () => {
    const closed = await service.admin.newCampaign({ ...OPEN, openSheets: false });
    await closed.addCharacters('Connor', 'Kurgan', { name: 'Methos', visibility: 'storyteller' });
    const both = ['connor', 'kurgan'];

    expect(await refusal(closed.as())).toMatch(/^401/);
    expect(await refusal(await closed.withRole('player', ['connor']))).toMatch(/^403/);
    expect(await contenders(await closed.withRole('player', both))).toEqual(both);
  });

  it('are refused in a ruleset with no swordplay', async () => {
    const story = await service.admin.newCampaign({ ruleset: 'narrative' });

    expect(await refusal(story)).toMatch(/^422 invalid-action: .*no rules for swordplay/);
  });

  it('are refused past the limits on work, which count only those whom the reader sees', async () => {
    expect(await refusal(game, 'trials=0')).toMatch(/^400 invalid-request: \/trials/);
    expect(await refusal(game, 'trials=25001')).toMatch(/^422 .*100000. Ask for 25000 trials/);

    jest.replaceProperty(LIMITS as Json, 'gameOddsCharacters', 3);
    expect(await refusal(game)).toMatch(/^422 .*among 3 immortals at most, and 4 remain/);
    expect(await contenders(game.as())).toHaveLength(3);
  });

  it('cannot be multiplied by aliases', async () => {
    const fields = ['a', 'b'].map(
      (key) => `${key}: gameOdds(campaign: $campaign, trials: 200) { seed }`,
    );
    const { errors } = await game.graphql(`query ($campaign: String!) { ${fields.join(' ')} }`);

    expect(errors[0].extensions.code).toBe('query-too-costly');
  });
});
