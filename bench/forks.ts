import { text } from 'node:stream/consumers';
import { BenchCampaign } from './harness/bench-campaign.js';
import { compare, timed, type Figure } from './harness/figure.js';
import { forest, importKills } from './harness/kills.js';
import type { ServiceInstance } from './harness/service-instance.js';

const ROUNDS = 3;
/** A tenth of the size that `growth` imports. */
const ROWS = Number(process.env.BENCH_ROWS ?? 100_000) / 10;

export default async function* (service: ServiceInstance): AsyncIterable<Figure> {
  const campaign = await BenchCampaign.create(service, 0);
  const { path } = campaign;
  await importKills(service, path, forest(ROWS));
  const { items } = await service.get<{ items: { id: string }[] }>(`${path}/history?limit=1`);
  const forks = {
    'a fork': {},
    'a fork at the last revision': { revision: items[0]?.id },
    'a fork as the public': { as: 'public' },
    'a fork until after the last kill': { until: '2000' },
    'a fork under another ruleset': { ruleset: 'quickened' },
  };

  for (const [name, options] of Object.entries(forks)) {
    yield await compare({
      name: `${name} of ${ROWS} immortals, against a rebuild`,
      target: { atMost: 1 },
      rounds: ROUNDS,
      subject: () => campaign.vacuum().then(() => timeFork(service, path, options)),
      peer: () => campaign.vacuum().then(() => service.rebuild({})),
    });
  }
}

/** The fork is erased afterwards, since a rebuild covers every campaign of the database. */
async function timeFork(service: ServiceInstance, path: string, options: object): Promise<number> {
  const body = { name: 'Fork', slug: 'fork', ...options };
  const milliseconds = await timed(() => service.post(`${path}/fork`, body));
  await text(await service.open('/fork?erase=true', { method: 'DELETE' }));
  return milliseconds;
}
