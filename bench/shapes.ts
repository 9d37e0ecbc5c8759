import { ok } from 'node:assert/strict';
import { mean } from 'es-toolkit';
import { BenchCampaign } from './harness/bench-campaign.js';
import { compare, timed, type Figure } from './harness/figure.js';
import { inParallel } from './harness/http.js';
import { chain, importKills, kill, times, type Kill } from './harness/kills.js';
import type { ServiceInstance } from './harness/service-instance.js';

const SIZE = 10_000;
const ROUNDS = 3;
const WRITES = 20;
const CAMPAIGNS = 1000;
const MAX_MEANWHILE = 400;

export default async function* (service: ServiceInstance): AsyncIterable<Figure> {
  yield* longChain(service);
  yield* oneVictor(service);
  yield* manyCampaigns(service);
}

async function* longChain(service: ServiceInstance): AsyncIterable<Figure> {
  const campaign = await createCampaign(service, chain(SIZE));
  let last = `link-${SIZE}`;
  const atTheEnd = (): Kill => ({
    victim: last,
    victor: (last = campaign.nextExtra()),
    date: 'unknown',
  });
  yield await compareWithPlainKill(
    `a kill at the end of an undated chain of ${SIZE}`,
    campaign,
    atTheEnd,
  );

  const short = await createCampaign(service, chain(SIZE / 10));
  yield await compare({
    name: `a kill before that whole chain, against a tenth of it`,
    target: { atMost: 13 },
    rounds: ROUNDS,
    subject: () => timeRejudging(campaign, campaign.newKill('link-0', '1000'), SIZE),
    peer: () => timeRejudging(short, short.newKill('link-0', '1000'), SIZE / 10),
  });
}

async function* oneVictor(service: ServiceInstance): AsyncIterable<Figure> {
  const heads = (count: number): Kill[] =>
    times(count, (n) => kill(n + 1, 0, String(1100 + (n % 800))));
  const campaign = await createCampaign(service, heads(SIZE));
  yield await compareWithPlainKill(`a new kill by a victor of ${SIZE} heads`, campaign, () =>
    campaign.newKill('immortal-0', '2001'),
  );

  const smaller = await createCampaign(service, heads(SIZE / 10));
  const backDated = (one: BenchCampaign, later: number): Promise<number> =>
    timeRejudging(one, one.newKill('immortal-0', '1000'), later);
  yield await compare({
    name: 'a kill before all his heads, against a tenth as many',
    target: { atMost: 13 },
    rounds: ROUNDS,
    subject: () => backDated(campaign, SIZE),
    peer: () => backDated(smaller, SIZE / 10),
  });

  const other = await createCampaign(service, [], 2 * ROUNDS * (MAX_MEANWHILE + WRITES));
  yield await compare({
    name: 'a kill in another campaign during that write, with 20 more waiting for it, against one at rest',
    rounds: ROUNDS,
    subject: async () => {
      let done = false;
      const long = backDated(campaign, SIZE).finally(() => (done = true));
      const waiting = times(20, () =>
        campaign.behead(campaign.newKill(campaign.nextExtra(), '2001')),
      );
      const meanwhile = [];
      while (!done && meanwhile.length < MAX_MEANWHILE)
        meanwhile.push(await timePlainKills(other, 1));
      await Promise.all([long, ...waiting]);
      return mean(meanwhile);
    },
    peer: () => timePlainKills(other),
  });
}

async function* manyCampaigns(service: ServiceInstance): AsyncIterable<Figure> {
  const one = await createCampaign(service, [], 2 * ROUNDS * CAMPAIGNS);
  const many: string[] = [];
  const charactersCsv = ['name', ...times(ROUNDS + 1, (n) => `immortal-${n}`)].join('\n');
  await inParallel(times(CAMPAIGNS, String), 4, async () => {
    const campaign = await service.createCampaign('gathering');
    await service.upload(`${campaign}/import?type=characters`, charactersCsv);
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
    peer: async () => (await timePlainKills(one, CAMPAIGNS)) * CAMPAIGNS,
  });
}

async function createCampaign(
  service: ServiceInstance,
  kills: readonly Kill[],
  extras = 500,
): Promise<BenchCampaign> {
  const campaign = await BenchCampaign.create(service, extras);
  if (kills.length > 0) await importKills(service, campaign.path, kills);
  return campaign;
}

function compareWithPlainKill(
  what: string,
  campaign: BenchCampaign,
  next: () => Kill,
): Promise<Figure> {
  return compare({
    name: `${what}, against one between strangers`,
    target: { atMost: 2 },
    rounds: ROUNDS,
    subject: () => timePerWrite(WRITES, () => campaign.behead(next())),
    peer: () => timePlainKills(campaign),
  });
}

function timePlainKills(campaign: BenchCampaign, count = WRITES): Promise<number> {
  return timePerWrite(count, () => campaign.behead(campaign.newKill(campaign.nextExtra(), '2001')));
}

async function timePerWrite(count: number, write: () => Promise<unknown>): Promise<number> {
  return (await timed(() => inParallel(times(count, String), 1, write))) / count;
}

function timeRejudging(campaign: BenchCampaign, early: Kill, atLeast: number): Promise<number> {
  return timed(async () => ok((await campaign.behead(early)).rejudged.length >= atLeast));
}
