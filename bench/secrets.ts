import { BenchCampaign } from './harness/bench-campaign.js';
import { compare, timed, type Figure } from './harness/figure.js';
import { chain, forest, type Kill } from './harness/kills.js';
import type { ServiceInstance } from './harness/service-instance.js';

const ROUNDS = 5;
const ROWS = 10_000;

const isTwentieth = (row: number): boolean => row % 20 === 0;

export default async function* (service: ServiceInstance): AsyncIterable<Figure> {
  // The hidden kill is the chain's first, and its date delays every other.
  const delayed = chain(ROWS).map((one, row) => ({
    ...one,
    date: row === ROWS - 1 ? '1985-06' : '1985',
  }));
  const shapes = [
    ['dated, one in twenty secret', forest(ROWS), isTwentieth],
    ['undated, one in twenty secret', forest(ROWS, false), isTwentieth],
    ['a chain that one secret delays', delayed, (row: number): boolean => row === ROWS - 1],
  ] as const;
  for (const [shape, kills, isSecret] of shapes) {
    const campaign = await createCampaign(service, kills, isSecret);
    yield await compare({
      name: `a player's first page of ${ROWS} kills after a write, against the Storyteller's: ${shape}`,
      rounds: ROUNDS,
      subject: () => timeFirstPage(campaign, campaign.player),
      peer: () => timeFirstPage(campaign, campaign.storyteller),
    });
  }
}

async function createCampaign(
  service: ServiceInstance,
  kills: readonly Kill[],
  isSecret: (row: number) => boolean,
): Promise<BenchCampaign> {
  const campaign = await BenchCampaign.create(service, 0);
  const lines = kills.map(({ victim, victor, date }, row) =>
    [victim, victor, date, isSecret(row) ? 'storyteller' : 'public'].join(),
  );
  const file = ['victim,victor,date,visibility', ...lines].join('\n');
  await service.upload(`${campaign.path}/import?type=beheadings`, file);
  await campaign.vacuum();
  return campaign;
}

async function timeFirstPage(campaign: BenchCampaign, reader: ServiceInstance): Promise<number> {
  await campaign.storyteller.post(`${campaign.path}/places`, { name: 'Paris' });
  return timed(() => reader.get(`${campaign.path}/beheadings?limit=20`));
}
