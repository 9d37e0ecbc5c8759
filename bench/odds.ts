import { compare, timed, type Figure } from './harness/figure.js';
import type { ServiceInstance } from './harness/service-instance.js';

const ROUNDS = 5;
const DUELS = 10_000;
const READS = 5000;
const CONNECTIONS = 32;

export default async function* (uncached: ServiceInstance): AsyncIterable<Figure> {
  // Cached reads are faster, and so are the stricter comparison.
  const service = await uncached.startWithCache();
  for (const ruleset of ['gathering', 'palladium']) {
    const campaign = await service.createCampaign(ruleset);
    for (const name of ['Connor', 'Kurgan']) await service.post(`${campaign}/characters`, { name });
    const subject = (): Promise<number> => timed(() => fight(service, campaign));
    const peer = (): Promise<number> => timed(() => read(service, campaign));
    // An untimed warm-up, so that JIT compilation is not measured.
    await peer();
    await subject();
    yield await compare({
      name: `${DUELS} simulated duels against ${READS} reads of one character, in ${ruleset}`,
      target: { atMost: 1 },
      rounds: ROUNDS,
      subject,
      peer,
    });
  }
}

async function fight(service: ServiceInstance, campaign: string): Promise<void> {
  const { unfinished } = await service.get<{ unfinished: number }>(
    `${campaign}/odds?a=connor&b=kurgan&trials=${DUELS}`,
  );
  if (unfinished > DUELS / 2) throw new Error(`${unfinished} of the duels did not end.`);
}

async function read(service: ServiceInstance, campaign: string): Promise<void> {
  let left = READS;
  const reader = async (): Promise<void> => {
    while (left-- > 0) await service.text(`${campaign}/characters/connor`);
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, reader));
}
