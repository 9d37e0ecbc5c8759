import { compare, timed, type Figure } from './harness/figure.js';
import type { ServiceInstance } from './harness/service-instance.js';

const ROUNDS = 3;
const [SHORT, LONG] = [1000, 4000];

export default async function* (service: ServiceInstance): AsyncIterable<Figure> {
  const [short, long] = [
    await createChainCampaign(service, SHORT),
    await createChainCampaign(service, LONG),
  ];
  yield await compare({
    name: `a page in the dump of a chain of ${LONG} kills against one of ${SHORT}`,
    target: { atMost: 1.5 },
    rounds: ROUNDS,
    subject: async () => (await timeDump(service, long)) / LONG,
    peer: async () => (await timeDump(service, short)) / SHORT,
  });
}

/** Each immortal beheads the previous one, and so carries all the earlier ones. */
async function createChainCampaign(service: ServiceInstance, length: number): Promise<string> {
  const campaign = await service.createCampaign();
  const people = Array.from({ length: length + 1 }, (_, n) => `Immortal ${n}`);
  const kills = people.slice(1).map((victor, n) => `${victor},Immortal ${n},${1000 + n}`);
  await service.upload(`${campaign}/import?type=characters`, ['name', ...people].join('\n'));
  await service.upload(
    `${campaign}/import?type=beheadings`,
    ['victor,victim,date', ...kills].join('\n'),
  );
  return campaign;
}

function timeDump(service: ServiceInstance, campaign: string): Promise<number> {
  return timed(async () => {
    const dump = await service.text(`${campaign}/export?format=mediawiki&as=storyteller`);
    if (!dump.includes('carrying at least')) throw new Error('The dump holds no long lineage.');
  });
}
