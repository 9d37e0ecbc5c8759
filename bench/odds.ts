import { setTimeout } from 'node:timers/promises';
import { LIMITS } from '../src/platform/limits.js';
import { compare, timed, type Figure } from './harness/figure.js';
import type { ServiceInstance } from './harness/service-instance.js';

const ROUNDS = 5;
const DUELS = 10_000;
const READS = 5000;
const CONNECTIONS = 32;
const SIMULATIONS = 8;
const READS_IN_TURN = 1000;
/** Time for the simulations to start, or to stop. */
const SETTLE_MS = 500;

export default async function* (uncached: ServiceInstance): AsyncIterable<Figure> {
  // Cached reads are faster, and so are the stricter comparison.
  const service = await uncached.startWithCache();
  for (const ruleset of ['gathering', 'palladium']) {
    const campaign = await createPair(service, ruleset);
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
  yield await compareReadsWhileBusy(service, 'a cached read');
  yield await compareReadsWhileBusy(uncached, 'an uncached read');
}

async function compareReadsWhileBusy(service: ServiceInstance, what: string): Promise<Figure> {
  const campaign = await createPair(service, 'gathering');
  const timeRead = async (): Promise<number> =>
    (await timed(() => read(service, campaign, READS_IN_TURN, 1))) / READS_IN_TURN;
  // An untimed warm-up, which also starts the worker threads.
  await read(service, campaign);
  await fight(service, campaign);
  return compare({
    name: `${what} during ${SIMULATIONS} large /odds requests against one at rest`,
    target: { atMost: 2 },
    rounds: ROUNDS,
    subject: () => whileSimulating(service, campaign, timeRead),
    peer: timeRead,
  });
}

/** Throws if a simulation is refused or ends early, since `work` would then have had less load. */
async function whileSimulating(
  service: ServiceInstance,
  campaign: string,
  work: () => Promise<number>,
): Promise<number> {
  const callers = new AbortController();
  const path = `${campaign}/odds?a=connor&b=kurgan&trials=${LIMITS.oddsTrials}`;
  const simulations = Array.from({ length: SIMULATIONS }, async (): Promise<never> => {
    await service.open(path, { signal: callers.signal });
    throw new Error('A simulation ended before the reads did.');
  });
  try {
    return await Promise.race([setTimeout(SETTLE_MS).then(work), ...simulations]);
  } finally {
    callers.abort();
    await setTimeout(SETTLE_MS);
  }
}

async function createPair(service: ServiceInstance, ruleset: string): Promise<string> {
  const campaign = await service.createCampaign(ruleset);
  for (const name of ['Connor', 'Kurgan']) await service.post(`${campaign}/characters`, { name });
  return campaign;
}

async function fight(service: ServiceInstance, campaign: string): Promise<void> {
  const { unfinished } = await service.get<{ unfinished: number }>(
    `${campaign}/odds?a=connor&b=kurgan&trials=${DUELS}`,
  );
  if (unfinished > DUELS / 2) throw new Error(`${unfinished} of the duels did not end.`);
}

async function read(
  service: ServiceInstance,
  campaign: string,
  count = READS,
  connections = CONNECTIONS,
): Promise<void> {
  let left = count;
  const reader = async (): Promise<void> => {
    while (left-- > 0) await service.text(`${campaign}/characters/connor`);
  };
  await Promise.all(Array.from({ length: connections }, reader));
}
