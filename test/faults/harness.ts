import { until } from '../support/waiting.js';
import { CampaignWorkload, type CampaignResult } from './campaign.js';
import { FAULTS, type FaultName, type FaultContext } from './faults.js';
import { Forker, type ForkResult } from './forker.js';
import { ServiceInstance } from './instance.js';
import { PostgresServer } from './postgres.js';
import { SeededRandom } from './random.js';
import { RetryingClient } from './traffic.js';

const RULESETS = ['narrative', 'gathering'];
/** A run is paced by writes and not by seconds, so that a slow machine does the same work. */
const WRITES_BETWEEN_FAULTS = 30;
/** How often a fault is tried until it interrupts a write. */
const TRIES = 5;

export interface FaultRunSettings {
  seed: string;
  /** A round injects every kind of fault, in random order. */
  rounds: number;
  /** Ends the run early, with an error. */
  signal?: AbortSignal;
  onFault?: (injection: InjectedFault) => void;
}

export interface InjectedFault {
  fault: FaultName;
  /** The number of writes that the fault interrupted. */
  hits: number;
}

export interface FaultRunResult {
  seed: string;
  injections: InjectedFault[];
  campaignResults: CampaignResult[];
  forkResult: ForkResult;
  retries: RetryingClient['retries'];
  errors: string[];
  crashReports: string[];
}

/** Runs two campaigns on two instances and one PostgreSQL server, while injecting faults. */
export async function runWithFaults(settings: FaultRunSettings): Promise<FaultRunResult> {
  const random = new SeededRandom(settings.seed);
  const postgres = new PostgresServer();
  const instances = [new ServiceInstance(), new ServiceInstance()];
  const http = new RetryingClient(instances, random.fork('traffic'));
  const crashReports = () => instances.flatMap((instance) => instance.crashReports);
  try {
    await postgres.create();
    await Promise.all(instances.map((instance) => instance.start(postgres.url)));
    const campaigns = await Promise.all(
      RULESETS.map((ruleset) => CampaignWorkload.create(ruleset, http, random)),
    );
    const context = { postgres, instances, http, random: random.fork('faults') };
    const forker = new Forker(campaigns[0]!, http);
    const injections = await injectFaults(context, campaigns, forker, settings);
    const campaignResults = await Promise.all(
      campaigns.map((campaign) => campaign.collectResult()),
    );
    const { retries, errors } = http;
    return {
      seed: settings.seed,
      injections,
      campaignResults,
      forkResult: await forker.collectResult(),
      retries,
      errors,
      crashReports: crashReports(),
    };
  } catch (cause) {
    const summary = [`The run with the seed ${settings.seed} broke off.`, ...crashReports()];
    throw new Error([...summary, ...http.errors.slice(0, 5)].join('\n'), { cause });
  } finally {
    http.stop();
    await Promise.all(instances.map((instance) => instance.kill()));
    await postgres.remove();
  }
}

async function injectFaults(
  context: FaultContext,
  campaigns: CampaignWorkload[],
  forker: Forker,
  { rounds, signal, onFault }: FaultRunSettings,
) {
  const writers = campaigns.flatMap((campaign) => campaign.writers);
  const written = () => writers.reduce((sum, { writes }) => sum + writes.length, 0);
  const stop = new AbortController();
  const broken = new AbortController();
  let over = false;
  Promise.all([...campaigns, forker].map((one) => one.run(stop.signal))).then(
    () => (over = true),
    (error: unknown) => broken.abort(error),
  );
  // Errors are thrown only between faults, so that no fault starts a process after the clean-up.
  const wait = (what: string, done: () => boolean) =>
    until(what, () => {
      for (const one of [signal, broken.signal]) one?.throwIfAborted();
      return done();
    });
  const recovery = () => {
    const wanted = written() + WRITES_BETWEEN_FAULTS;
    return wait('writes to go on', () => written() >= wanted);
  };

  const injections: InjectedFault[] = [];
  const faults = Object.keys(FAULTS) as FaultName[];
  const plan = Array.from({ length: rounds }, () => context.random.shuffled(faults)).flat();
  for (const fault of plan) {
    for (let tries = 0, hits = 0; hits === 0 && tries < TRIES; tries++) {
      await recovery();
      const interrupted = await FAULTS[fault](context);
      hits = (await Promise.all(interrupted.map(({ failed }) => failed))).filter(Boolean).length;
      injections.push({ fault, hits });
      onFault?.({ fault, hits });
    }
  }
  await recovery();
  stop.abort();
  await wait('the subscribers to catch up', () => over);
  return injections;
}
