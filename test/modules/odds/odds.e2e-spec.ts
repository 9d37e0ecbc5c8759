import { oddsOf, rulesets } from '../../../src/domain/rules/index.js';
import type { Client } from '../../support/client.js';
import { useService } from '../../support/service.js';

const service = useService();
let game: Client;

const MASTER = {
  attributes: { dexterity: 5 },
  swords: [{ name: 'katana', rating: 8, capacity: 4, stored: 4 }],
};

beforeAll(async () => {
  const settings = { ruleset: 'gathering', public: true, openSheets: true, present: '2000' };
  game = await service.admin.newCampaign(settings);
  await game.addCharacters(
    'Connor',
    'Kurgan',
    'Ramirez',
    { name: 'Duncan', born: '1592', firstDeath: { date: '1622' } },
    { name: 'Brenda', kind: 'mortal' },
    { name: 'Richie', kind: 'pre-immortal' },
    { name: 'Methos', visibility: 'storyteller' },
    { name: 'Adam', publicKind: 'mortal' },
  );
  await game.post('beheadings', { victim: 'ramirez', date: '1541' });
  await game.post('characters/duncan/adjustments', {
    date: '1800',
    reason: 'Practice',
    sheet: MASTER,
  });
});

const refusal = async (query: string, as = game) => {
  const { status, body } = await as.send('GET', `odds?${query}`);
  return `${status} ${body.code}: ${body.detail}`;
};

describe('the odds', () => {
  it('come from the sheets as they were, and store nothing', async () => {
    const { total } = await game.get('events');
    const before = await game.get('odds?a=duncan&b=connor&seed=s&asOf=1700');
    const after = await game.get('odds?a=duncan&b=connor&seed=s');

    expect(before).toMatchObject({ a: { character: { slug: 'duncan' } }, trials: 1000, seed: 's' });
    expect(before.a.wins + before.b.wins + before.unfinished).toBe(1000);
    expect(after.a.interval[0]).toBeGreaterThan(before.a.interval[1]);
    expect((await game.get('events')).total).toBe(total);
  });

  it('repeat with their seed, over REST, GraphQL and the library alike', async () => {
    const { a, b, seed, rounds } = await game.get('odds?a=connor&b=kurgan');
    const { data } = await game.graphql(
      `query ($campaign: String!, $seed: String) {
        odds(campaign: $campaign, a: "connor", b: "kurgan", seed: $seed) {
          a { wins interval character { slug } } b { wins } rounds
        }
      }`,
      { seed },
    );
    const pure = oddsOf(rulesets.gathering, { a: {}, b: {}, seed });

    const same = { a: { wins: a.wins, interval: a.interval }, b: { wins: b.wins }, rounds };
    expect(data.odds).toMatchObject(same);
    expect(pure).toMatchObject(same);
    expect((await game.get('odds?a=connor&b=kurgan&trials=1')).seed).not.toBe(seed);
  });

  it.each([
    ['a=connor', /^400 invalid-request: \/b/],
    ['a=connor&b=kurgan&trials=0', /^400 invalid-request: \/trials/],
    ['a=connor&b=kurgan&trials=100001', /^400 invalid-request: \/trials/],
    ['a=connor&b=kurgan&stakes=honour', /^400 invalid-request: \/stakes/],
    ['a=connor&b=nobody', /^404 not-found/],
    ['a=connor&b=connor', /^422 invalid-action: .*two characters/],
    ['a=connor&b=ramirez', /^422 invalid-action: Ramirez is not alive/],
    ['a=duncan&b=connor&asOf=1500', /^422 invalid-action: Duncan is not alive/],
  ])('refuse %s', async (query, expected) => {
    expect(await refusal(query)).toMatch(expected);
  });

  it('count the duels won for lesser stakes', async () => {
    const asked = 'odds?a=connor&b=kurgan&seed=s&trials=100';
    const { a, b, rounds } = await game.get(`${asked}&stakes=first-blood`);
    const pure = oddsOf(rulesets.gathering, {
      a: {},
      b: {},
      seed: 's',
      trials: 100,
      stakes: 'first-blood',
    });

    expect(a.wins + b.wins).toBe(100);
    expect(a).toMatchObject(pure.a);
    expect(rounds).toBeLessThan((await game.get(asked)).rounds);
  });

  it.each([
    ['brenda', 'mortal'],
    ['richie', 'pre-immortal'],
  ] as const)('let %s fight, who is %s', async (slug, kind) => {
    const { b } = await game.get(`odds?a=connor&b=${slug}&seed=s&trials=200`);
    const pure = oddsOf(rulesets.gathering, { a: {}, b: { kind }, seed: 's', trials: 200 });

    expect(b).toMatchObject(pure.b);
  });

  it('take the hidden for nobody, and the disguised for a mortal', async () => {
    const guest = game.as();
    const refused = async (b: string) => (await refusal(`a=connor&b=${b}`, guest)).replace(b, '');
    const winsOf = async (b: string, as: Client) =>
      (await as.get(`odds?a=connor&b=${b}&seed=s&trials=200`)).b.wins;

    expect(await refused('methos')).toBe(await refused('nobody'));
    expect(await winsOf('adam', guest)).toBe(await winsOf('brenda', guest));
    expect(await winsOf('adam', game)).toBe(await winsOf('methos', game));
  });

  it('are for those who may read both sheets', async () => {
    const closed = await service.admin.newCampaign({ ruleset: 'gathering', public: true });
    await closed.addCharacters('Connor', 'Kurgan', { name: 'Brenda', kind: 'mortal' });
    const query = 'a=connor&b=kurgan&trials=1';

    expect(await refusal(query, closed.as())).toMatch(/^401/);
    expect(await refusal(query, await closed.withRole('player', ['connor']))).toMatch(/^403/);
    const both = await closed.withRole('player', ['connor', 'kurgan']);
    expect(await both.get(`odds?${query}`)).toMatchObject({ trials: 1 });
    expect(await both.get('odds?a=connor&b=brenda&trials=1')).toMatchObject({ trials: 1 });
  });

  it('say why there are none in a ruleset with no swordplay', async () => {
    const story = await service.admin.newCampaign({ ruleset: 'narrative' });
    await story.addCharacters('Connor', 'Kurgan');

    expect(await refusal('a=connor&b=kurgan', story)).toMatch(/^422 .*no rules for swordplay/);
  });

  it('cannot be multiplied by aliases', async () => {
    const fields = [100_000, 100_000, -900_000].map(
      (trials, index) =>
        `o${index}: odds(campaign: $campaign, a: "connor", b: "kurgan", trials: ${trials}) { trials }`,
    );
    const { errors } = await game.graphql(`query ($campaign: String!) { ${fields.join(' ')} }`);

    expect(errors[0].extensions.code).toBe('query-too-costly');
  });
});
