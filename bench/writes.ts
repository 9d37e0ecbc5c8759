import { json } from 'node:stream/consumers';
import { BenchCampaign } from './harness/bench-campaign.js';
import { compare, timed, type Figure } from './harness/figure.js';
import { sendRequest, inParallel } from './harness/http.js';
import { times, type Kill } from './harness/kills.js';
import type { ServiceInstance } from './harness/service-instance.js';
import { startPeers } from './peers/start.js';

const ROUNDS = 5;
const KILLS = 400;
const WARM_UP = 2000;
const WRITERS = 8;

export default async function* (service: ServiceInstance): AsyncIterable<Figure> {
  const campaign = await BenchCampaign.create(service, 2 * (WARM_UP + ROUNDS * KILLS));
  const { id } = await service.get<{ id: string }>(campaign.path);
  const { bare } = await startPeers(service);
  await campaign.vacuum();

  const judged = (count: number): Promise<number> =>
    timePerKill(
      times(count, () => campaign.newKill(campaign.nextExtra(), '1990')),
      (kill) => campaign.behead(kill),
    );
  const headers = { 'content-type': 'application/json' };
  const unjudged = (count: number): Promise<number> =>
    timePerKill(
      times(count, (n) => ({
        victim: `extra-${2 * n}`,
        victor: `extra-${2 * n + 1}`,
        date: '1990',
      })),
      async (kill) =>
        json(
          await sendRequest(`${bare}/${id}/beheadings`, { headers, body: JSON.stringify(kill) }),
        ),
    );

  await unjudged(WARM_UP);
  await judged(WARM_UP);
  yield await compare({
    name: 'a judged beheading, against a bare transaction',
    target: { atLeast: 0.33 },
    comparesRates: true,
    rounds: ROUNDS,
    subject: () => judged(KILLS),
    peer: () => unjudged(KILLS),
  });
}

async function timePerKill(
  kills: readonly Kill[],
  write: (kill: Kill) => Promise<unknown>,
): Promise<number> {
  return (await timed(() => inParallel(kills, WRITERS, write))) / kills.length;
}
