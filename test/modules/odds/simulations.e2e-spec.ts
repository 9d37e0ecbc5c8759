import { jest } from '@jest/globals';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { assertPlayable, oddsOf, RULESETS, rulesets } from '../../../src/domain/rules/index.js';
import { SimulationPool } from '../../../src/modules/odds/simulations/simulation-pool.js';
import { LIMITS } from '../../../src/platform/limits.js';
import type { Client, Json } from '../../support/client.js';
import { ADMIN_KEY, useService } from '../../support/service.js';
import { eventually } from '../../support/waiting.js';

const { gathering } = rulesets;
const service = useService({
  env: { MAX_SIMULATIONS: '4', TRUST_PROXY: '127.0.0.1' },
  rulesets: [...RULESETS, { ...gathering, id: 'ours' }],
});
const games = {} as Record<'gathering' | 'ours', Client>;
let game: Client;

beforeAll(async () => {
  for (const ruleset of ['gathering', 'ours'] as const) {
    games[ruleset] = await service.admin.newCampaign({ ruleset, public: true, openSheets: true });
    await games[ruleset].addCharacters('Connor', 'Kurgan');
  }
  game = games.gathering;
});

afterEach(() => jest.restoreAllMocks());

const SMALL = 'odds?a=connor&b=kurgan&trials=1';
const LARGE = 'odds?a=connor&b=kurgan&trials=100000';
const field = (trials: number) =>
  `odds(campaign: "${game.campaign}", a: "connor", b: "kurgan", trials: ${trials}) { trials }`;
const from = (address: string) => ({ 'x-forwarded-for': address });
const statusFor = async (client: Client, headers = {}) =>
  (await client.send('GET', SMALL, undefined, headers)).status;

/** Starts simulations that outlast the test. `leave` hangs up, and waits until they have stopped. */
function useLargeSimulations() {
  const run = jest.spyOn(SimulationPool.prototype, 'run');
  const callers = new AbortController();
  const running: unknown[] = [];
  const admitted = async (send: () => void) => {
    const earlier = run.mock.results.length;
    send();
    running.push((await eventually(() => run.mock.results[earlier])).value);
  };
  return {
    admitted,
    async start(count: number, { origin, campaign, key }: Client, headers = {}) {
      const request = {
        signal: callers.signal,
        headers: { ...(key && { authorization: `Bearer ${key}` }), ...headers },
      };
      const url = `${origin}/v1/campaigns/${campaign}/${LARGE}`;
      for (let left = count; left > 0; left--)
        await admitted(() => void fetch(url, request).catch(() => undefined));
    },
    async leave() {
      callers.abort();
      for (const outcome of await Promise.allSettled(running))
        expect(outcome).toMatchObject({
          reason: { message: expect.stringMatching(/caller left/) },
        });
    },
  };
}

it.each([
  ['gathering', 'in a thread', 0],
  ['ours', 'on the main thread, since it is an object', 50],
] as const)("runs %s %s, with the library's figures", async (ruleset, _where, onMainThread) => {
  const { a, rounds } = oddsOf(gathering, { a: {}, b: {}, seed: 's', trials: 50 });
  const open = jest.spyOn(assertPlayable(gathering), 'open');

  const odds = await games[ruleset].get('odds?a=connor&b=kurgan&seed=s&trials=50');

  expect(odds).toMatchObject({ a, rounds });
  expect(open).toHaveBeenCalledTimes(onMainThread);
});

describe.each(['gathering', 'ours'] as const)('a long simulation in %s', (ruleset) => {
  it('lets a short one pass, and stops when its caller hangs up', async () => {
    const large = useLargeSimulations();
    await large.start(1, games[ruleset]);

    expect(await statusFor(games[ruleset])).toBe(200);
    await large.leave();
  });

  it('is refused once it has run for too long', async () => {
    jest.replaceProperty(LIMITS as Json, 'simulationSeconds', 0.001);

    expect((await games[ruleset].send('GET', LARGE)).body).toMatchObject({
      code: 'invalid-action',
      errors: [{ pointer: '/trials', detail: expect.stringMatching(/over 0.001 seconds/) }],
    });
  });
});

it('answers 429 past the cap, until a caller hangs up', async () => {
  const large = useLargeSimulations();
  await large.start(4, game);

  const rest = await game.send('GET', SMALL);
  const forecast = await game.send('GET', 'game/odds');
  const graphql = await game.send('POST', '/graphql', { query: `{ ${field(1)} }` });

  expect(rest.body).toMatchObject({ status: 429, detail: expect.stringMatching(/4 simulations/) });
  expect(forecast.status).toBe(429);
  expect(graphql.body.errors[0].extensions).toMatchObject({ code: 'rate-limited', status: 429 });
  for (const { headers } of [rest, forecast, graphql]) expect(headers.get('retry-after')).toBe('2');
  await large.leave();
  expect(await statusFor(game)).toBe(200);
});

it('leaves places that one key, one address or all guests cannot take', async () => {
  const [guest, player] = [game.as(), await game.withRole('player')];
  let large = useLargeSimulations();
  await large.start(2, player);
  expect([await statusFor(player), await statusFor(guest)]).toEqual([429, 200]);
  await large.leave();

  large = useLargeSimulations();
  await large.start(2, guest, from('192.0.2.1'));
  expect(await statusFor(guest, from('192.0.2.1'))).toBe(429);
  await large.start(1, guest, from('192.0.2.2'));
  expect([await statusFor(guest, from('192.0.2.3')), await statusFor(player)]).toEqual([429, 200]);
  await large.leave();
});

it('gives all the fields of a GraphQL query one place', async () => {
  const fields = [1, 2, 3, 4, 5, 6].map((trials) => `o${trials}: ${field(trials)}`);

  const { data, errors } = await game.as().graphql(`{ ${fields.join(' ')} }`);

  expect(errors).toBeUndefined();
  expect(data.o6).toEqual({ trials: 6 });
});

it('stops a simulation whose WebSocket closes', async () => {
  const socket = createClient({
    url: `${game.origin.replace('http', 'ws')}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: { authorization: `Bearer ${ADMIN_KEY}` },
  });
  const large = useLargeSimulations();
  await large.admitted(() => socket.iterate({ query: `{ ${field(100_000)} }` }));

  await socket.dispose();

  await large.leave();
});
