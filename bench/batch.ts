import { compare, timed, type Figure } from './harness/figure.js';
import { forest } from './harness/kills.js';
import type { ServiceInstance } from './harness/service-instance.js';

const ROUNDS = 3;
const OPERATIONS = 1000;

interface Operation {
  readonly method: 'POST';
  readonly path: string;
  readonly body: object;
}

export default async function* (service: ServiceInstance): AsyncIterable<Figure> {
  // An untimed warm-up, so that neither side pays for it.
  await timeBatch(service, OPERATIONS / 10);

  yield await compare({
    name: `a batch of ${OPERATIONS} operations, against one of a tenth as many`,
    target: { atMost: 13 },
    rounds: ROUNDS,
    subject: () => timeBatch(service, OPERATIONS),
    peer: () => timeBatch(service, OPERATIONS / 10),
  });
  yield await compare({
    name: `a batch of ${OPERATIONS} operations, against sending them one by one`,
    target: { atMost: 1 },
    rounds: ROUNDS,
    subject: () => timeBatch(service, OPERATIONS),
    peer: () => timePosts(service, OPERATIONS),
  });
}

/** Beheadings, each after the operations that add those of its people who are new. */
function toOperations(count: number): Operation[] {
  const added = new Set<string>();
  const add = (name: string): Operation[] => {
    if (added.has(name)) return [];
    added.add(name);
    return [{ method: 'POST', path: 'characters', body: { name } }];
  };
  return forest(count)
    .flatMap((body): Operation[] => [
      ...[body.victim, body.victor].flatMap(add),
      { method: 'POST', path: 'beheadings', body },
    ])
    .slice(0, count);
}

async function timeBatch(service: ServiceInstance, count: number): Promise<number> {
  const campaign = await service.createCampaign();
  const operations = toOperations(count);
  return timed(() => service.post(`${campaign}/batch`, { operations }));
}

async function timePosts(service: ServiceInstance, count: number): Promise<number> {
  const campaign = await service.createCampaign();
  const operations = toOperations(count);
  return timed(async () => {
    for (const { path, body } of operations) await service.post(`${campaign}/${path}`, body);
  });
}
