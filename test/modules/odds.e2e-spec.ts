import { setTimeout } from 'node:timers/promises';
import { jest } from '@jest/globals';
import { DuelSimulation } from '../../src/domain/rules/duelling/odds.js';
import { oddsOf, rulesets } from '../../src/domain/rules/index.js';
import type { Client, Json } from '../support/client.js';
import { useService } from '../support/service.js';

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
    ['a=connor&b=nobody', /^404 not-found/],
    ['a=connor&b=connor', /^422 invalid-action: .*two characters/],
    ['a=connor&b=ramirez', /^422 invalid-action: Ramirez is not alive/],
    ['a=duncan&b=connor&asOf=1500', /^422 invalid-action: Duncan is not alive/],
    ['a=duncan&b=connor&asOf=1600', /^422 invalid-action: Duncan is not immortal/],
    ['a=connor&b=brenda', /^422 invalid-action: Brenda is not immortal/],
    ['a=connor&b=richie', /^422 invalid-action: Richie is not immortal/],
  ])('refuse %s', async (query, expected) => {
    expect(await refusal(query)).toMatch(expected);
  });

  it('take the hidden for nobody, and the disguised for a mortal', async () => {
    const asked = async (b: string, name: string) =>
      (await refusal(`a=connor&b=${b}`, game.as())).replace(name, '');

    expect(await asked('methos', 'methos')).toBe(await asked('nobody', 'nobody'));
    expect(await asked('adam', 'Adam')).toBe(await asked('brenda', 'Brenda'));
    expect(await game.get('odds?a=methos&b=adam&trials=1')).toMatchObject({ trials: 1 });
  });

  it('are for those who may read both sheets', async () => {
    const closed = await service.admin.newCampaign({ ruleset: 'gathering', public: true });
    await closed.addCharacters('Connor', 'Kurgan');
    const query = 'a=connor&b=kurgan&trials=1';

    expect(await refusal(query, closed.as())).toMatch(/^401/);
    expect(await refusal(query, await closed.withRole('player', ['connor']))).toMatch(/^403/);
    const both = await closed.withRole('player', ['connor', 'kurgan']);
    expect(await both.get(`odds?${query}`)).toMatchObject({ trials: 1 });
  });

  it('say why there are none where the table fights', async () => {
    const table = await service.admin.newCampaign({ ruleset: 'dimness' });
    await table.addCharacters('Connor', { name: 'Kurgan', born: '1900' });
    const swordplay = async (id: string) => (await game.get(`/v1/rulesets/${id}`)).swordplay;

    expect(await refusal('a=connor&b=kurgan&asOf=1600', table)).toMatch(
      /^422 .*host system, Talorian/,
    );
    expect(await swordplay('gathering')).toMatchObject({ refereed: true, rule: 'G12' });
    const { refereed, moves, detailsSchema } = await swordplay('dimness');
    expect(refereed).toBe(false);
    expect(moves.find(({ move }: Json) => move === 'wound').storytellerOnly).toBe(true);
    expect(detailsSchema.properties).toHaveProperty('levels');
  });

  it('cannot be multiplied by aliases', async () => {
    const fields = [100_000, 100_000, -900_000].map(
      (trials, index) =>
        `o${index}: odds(campaign: $campaign, a: "connor", b: "kurgan", trials: ${trials}) { trials }`,
    );
    const { errors } = await game.graphql(`query ($campaign: String!) { ${fields.join(' ')} }`);

    expect(errors[0].extensions.code).toBe('query-too-costly');
  });

  it('let other requests through, and stop when the caller leaves', async () => {
    const fought = jest.spyOn(DuelSimulation.prototype, 'fightOnce');
    const caller = new AbortController();
    const url = `${game.origin}/v1/campaigns/${game.campaign}/odds?a=connor&b=kurgan&trials=100000`;
    const largest = fetch(url, { signal: caller.signal });
    const count = () => fought.mock.calls.length;
    while (count() === 0) await setTimeout(1);

    await game.get('characters/connor');
    caller.abort();
    await expect(largest).rejects.toThrow();
    for (let last = 0; last < count(); await setTimeout(20)) last = count();

    expect(count()).toBeLessThan(100_000);
    fought.mockRestore();
  });
});
