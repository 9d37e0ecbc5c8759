import { Campaign, type Account } from './campaign.js';
import { Chance } from './random.js';
import { FAULTS, type FaultName, type Scene } from './faults.js';
import { Instance } from './instance.js';
import { Postgres } from './postgres.js';
import { Traffic } from './traffic.js';
import { until } from '../support/waiting.js';

const RULESETS = ['narrative', 'gathering'];
/** A run is paced by writes and not by seconds, so that a slow machine does the same work. */
const WRITES_BETWEEN_FAULTS = 30;
/** How often a fault is tried until it interrupts a write. */
const TRIES = 5;

export interface Settings {
  seed: string;
  /** A round injects every kind of fault, in random order. */
  rounds: number;
  /** Ends the run early, with an error. */
  signal?: AbortSignal;
  onFault?: (strike: Strike) => void;
}

export interface Strike {
  fault: FaultName;
  /** The number of writes that the fault interrupted. */
  hits: number;
}

export interface Evidence {
  seed: string;
  strikes: Strike[];
  accounts: Account[];
  retries: Traffic['retries'];
  errors: string[];
  complaints: string[];
}

/** Runs two campaigns on two instances and one PostgreSQL server, while injecting faults. */
export async function runWithFaults(settings: Settings): Promise<Evidence> {
  const chance = new Chance(settings.seed);
  const postgres = new Postgres();
  const instances = [new Instance(), new Instance()];
  const traffic = new Traffic(instances, chance.of('traffic'));
  const complaints = () => instances.flatMap((instance) => instance.complaints);
  try {
    await postgres.create();
    await Promise.all(instances.map((instance) => instance.start(postgres.url)));
    const campaigns = await Promise.all(
      RULESETS.map((ruleset) => Campaign.create(ruleset, traffic, chance)),
    );
    const scene = { postgres, instances, traffic, chance: chance.of('faults') };
    const strikes = await play(scene, campaigns, settings);
    const accounts = await Promise.all(campaigns.map((campaign) => campaign.account()));
    const { retries, errors } = traffic;
    return { seed: settings.seed, strikes, accounts, retries, errors, complaints: complaints() };
  } catch (cause) {
    const story = [`The run with the seed ${settings.seed} broke off.`, ...complaints()];
    throw new Error([...story, ...traffic.errors.slice(0, 5)].join('\n'), { cause });
  } finally {
    traffic.stop();
    await Promise.all(instances.map((instance) => instance.kill()));
    await postgres.remove();
  }
}

async function play(scene: Scene, campaigns: Campaign[], { rounds, signal, onFault }: Settings) {
  const writers = campaigns.flatMap((campaign) => campaign.writers);
  const written = () => writers.reduce((sum, { writes }) => sum + writes.length, 0);
  const stop = new AbortController();
  const broken = new AbortController();
  let over = false;
  Promise.all(campaigns.map((campaign) => campaign.play(stop.signal))).then(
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

  const strikes: Strike[] = [];
  const faults = Object.keys(FAULTS) as FaultName[];
  const plan = Array.from({ length: rounds }, () => scene.chance.shuffled(faults)).flat();
  for (const fault of plan) {
    for (let tries = 0, hits = 0; hits === 0 && tries < TRIES; tries++) {
      await recovery();
      const exposed = await FAULTS[fault](scene);
      hits = (await Promise.all(exposed.map(({ failed }) => failed))).filter(Boolean).length;
      strikes.push({ fault, hits });
      onFault?.({ fault, hits });
    }
  }
  await recovery();
  stop.abort();
  await wait('the subscribers to catch up', () => over);
  return strikes;
}
