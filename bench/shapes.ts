import { ok } from 'node:assert/strict';
import { mean } from 'es-toolkit';
import { compare, timed, type Figure } from './harness/figure.js';
import { inParallel } from './harness/http.js';
import { chain, importKills, kill, times, type Kill } from './harness/kills.js';
import type { Service } from './harness/service-instance.js';
import { World } from './harness/bench-campaign.js';

const SIZE = 10_000;
const ROUNDS = 3;
const WRITES = 20;
const CAMPAIGNS = 1000;
const MAX_MEANWHILE = 400;

export default async function* (service: Service): AsyncIterable<Figure> {
  yield* longChain(service);
  yield* oneVictor(service);
  yield* manyCampaigns(service);
}

async function* longChain(service: Service): AsyncIterable<Figure> {
  const world = await worldOf(service, chain(SIZE));
  let last = `link-${SIZE}`;
  const atTheEnd = (): Kill => ({ victim: last, victor: (last = world.extra()), date: 'unknown' });
  yield await againstPlain(`a kill at the end of an undated chain of ${SIZE}`, world, atTheEnd);

  const short = await worldOf(service, chain(SIZE / 10));
  yield await compare({
    name: `a kill before that whole chain, against a tenth of it`,
    target: { atMost: 13 },
    rounds: ROUNDS,
    subject: () => rejudging(world, world.newKill('link-0', '1000'), SIZE),
    peer: () => rejudging(short, short.newKill('link-0', '1000'), SIZE / 10),
  });
}

async function* oneVictor(service: Service): AsyncIterable<Figure> {
  const heads = (count: number): Kill[] =>
    times(count, (n) => kill(n + 1, 0, String(1100 + (n % 800))));
  const world = await worldOf(service, heads(SIZE));
  yield await againstPlain(`a new kill by a victor of ${SIZE} heads`, world, () =>
    world.newKill('immortal-0', '2001'),
  );

  const lesser = await worldOf(service, heads(SIZE / 10));
  const backDated = (one: World, later: number): Promise<number> =>
    rejudging(one, one.newKill('immortal-0', '1000'), later);
  yield await compare({
    name: 'a kill before all his heads, against a tenth as many',
    target: { atMost: 13 },
    rounds: ROUNDS,
    subject: () => backDated(world, SIZE),
    peer: () => backDated(lesser, SIZE / 10),
  });

  const other = await worldOf(service, [], 2 * ROUNDS * (MAX_MEANWHILE + WRITES));
  yield await compare({
    name: 'a kill in another campaign during that write, with 20 more waiting for it, against one at rest',
    rounds: ROUNDS,
    subject: async () => {
      let done = false;
      const long = backDated(world, SIZE).finally(() => (done = true));
      const waiting = times(20, () => world.behead(world.newKill(world.extra(), '2001')));
      const meanwhile = [];
      while (!done && meanwhile.length < MAX_MEANWHILE) meanwhile.push(await plainKills(other, 1));
      await Promise.all([long, ...waiting]);
      return mean(meanwhile);
    },
    peer: () => plainKills(other),
  });
}

async function* manyCampaigns(service: Service): AsyncIterable<Figure> {
  const one = await worldOf(service, [], 2 * ROUNDS * CAMPAIGNS);
  const many: string[] = [];
  const cast = ['name', ...times(ROUNDS + 1, (n) => `immortal-${n}`)].join('\n');
  await inParallel(times(CAMPAIGNS, String), 4, async () => {
    const campaign = await service.campaign('gathering');
    await service.upload(`${campaign}/import?type=characters`, cast);
    many.push(campaign);
  });
  let round = 0;
  yield await compare({
    name: `a kill in each of ${CAMPAIGNS} campaigns at once, against as many in one`,
    target: { atMost: 2 },
    rounds: ROUNDS,
    subject: () => {
      const next = kill(++round, 0, '1990');
      return timed(() =>
        Promise.all(many.map((campaign) => service.post(`${campaign}/beheadings`, next))),
      );
    },
    peer: async () => (await plainKills(one, CAMPAIGNS)) * CAMPAIGNS,
  });
}

async function worldOf(service: Service, kills: readonly Kill[], extras = 500): Promise<World> {
  const world = await World.make(service, extras);
  if (kills.length > 0) await importKills(service, world.path, kills);
  return world;
}

function againstPlain(what: string, world: World, next: () => Kill): Promise<Figure> {
  return compare({
    name: `${what}, against one between strangers`,
    target: { atMost: 2 },
    rounds: ROUNDS,
    subject: () => eachOf(WRITES, () => world.behead(next())),
    peer: () => plainKills(world),
  });
}

function plainKills(world: World, count = WRITES): Promise<number> {
  return eachOf(count, () => world.behead(world.newKill(world.extra(), '2001')));
}

async function eachOf(count: number, write: () => Promise<unknown>): Promise<number> {
  return (await timed(() => inParallel(times(count, String), 1, write))) / count;
}

function rejudging(world: World, early: Kill, atLeast: number): Promise<number> {
  return timed(async () => ok((await world.behead(early)).rejudged.length >= atLeast));
}
