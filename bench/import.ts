import { compare, timed, type Figure } from './harness/figure.js';
import { chain, forest, importKills, kill, times, type Kill } from './harness/kills.js';
import type { ServiceInstance } from './harness/service-instance.js';

const ROUNDS = 3;
const POSTED = 1000;
/** A tenth of the size that `growth` imports, at which each shape would take minutes. */
const LARGEST = Number(process.env.BENCH_ROWS ?? 100_000) / 10;

interface KillsFile {
  readonly kills: readonly Kill[];
  /** How many of the kills must be refused. */
  readonly faults?: number;
}

/** After every 49 rows, adds a row in which the last victim takes a head long after dying. */
function forestWithFaults(rows: number): KillsFile {
  const faults = Math.floor(rows / 50);
  const kills = forest(rows - faults);
  const impossibleKill = ({ victim }: Kill, n: number): Kill => ({
    victim: `stranger-${n}`,
    victor: victim,
    date: '2020',
  });
  return {
    kills: kills.flatMap((one, n) => (n % 49 === 48 ? [one, impossibleKill(one, n)] : one)),
    faults: Math.floor(kills.length / 49),
  };
}

const SHAPES: Record<string, (rows: number) => KillsFile> = {
  'an undated forest': (rows) => ({ kills: forest(rows, false) }),
  'one chain, last kill first': (rows) => ({ kills: chain(rows) }),
  'one victor': (rows) => ({ kills: times(rows, (n) => kill(n, rows)) }),
  'a forest with 2% of faults': forestWithFaults,
};

export default async function* (service: ServiceInstance): AsyncIterable<Figure> {
  const file = { kills: forest(POSTED) };
  // An untimed warm-up, so that neither side pays for it.
  await timeImport(service, file);
  await timePosts(service, { kills: forest(POSTED / 10) });

  yield await compare({
    name: `posting ${POSTED} rows one by one, against importing them`,
    target: { atLeast: 10 },
    rounds: ROUNDS,
    subject: () => timePosts(service, file),
    peer: () => timeImport(service, file),
  });
  for (const [shape, make] of Object.entries(SHAPES)) {
    yield await compare({
      name: `${LARGEST} rows against a tenth of that, as ${shape}`,
      target: { atMost: 13 },
      rounds: ROUNDS,
      subject: () => timeImport(service, make(LARGEST)),
      peer: () => timeImport(service, make(LARGEST / 10)),
    });
  }
}

async function timeImport(service: ServiceInstance, { kills, faults }: KillsFile): Promise<number> {
  const campaign = await service.createCampaign();
  return timed(() => importKills(service, campaign, kills, faults));
}

async function timePosts(service: ServiceInstance, { kills }: KillsFile): Promise<number> {
  const campaign = await service.createCampaign();
  const names = new Set(kills.flatMap(({ victim, victor }) => [victim, victor]));
  return timed(async () => {
    for (const name of names) await service.post(`${campaign}/characters`, { name });
    for (const one of kills) await service.post(`${campaign}/beheadings`, one);
  });
}
