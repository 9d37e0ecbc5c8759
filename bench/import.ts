import { compare, timed, type Figure } from './harness/figure.js';
import { chain, forest, importKills, kill, times, type Kill } from './harness/kills.js';
import type { Service } from './harness/service-instance.js';

const ROUNDS = 3;
const POSTED = 1000;
/** A tenth of the size at which `growth` imports a dated forest, since each shape takes minutes there. */
const LARGEST = Number(process.env.BENCH_ROWS ?? 100_000) / 10;

interface File {
  readonly kills: readonly Kill[];
  /** How many of them must be refused. */
  readonly faults?: number;
}

/** After every 49 rows, one in which the last victim takes a head long after dying. */
function flawed(rows: number): File {
  const faults = Math.floor(rows / 50);
  const kills = forest(rows - faults);
  const revenge = ({ victim }: Kill, n: number): Kill => ({
    victim: `stranger-${n}`,
    victor: victim,
    date: '2020',
  });
  return {
    kills: kills.flatMap((one, n) => (n % 49 === 48 ? [one, revenge(one, n)] : one)),
    faults: Math.floor(kills.length / 49),
  };
}

const SHAPES: Record<string, (rows: number) => File> = {
  'an undated forest': (rows) => ({ kills: forest(rows, false) }),
  'one chain, last kill first': (rows) => ({ kills: chain(rows) }),
  'one victor': (rows) => ({ kills: times(rows, (n) => kill(n, rows)) }),
  'a forest with 2% of faults': flawed,
};

export default async function* (service: Service): AsyncIterable<Figure> {
  const file = { kills: forest(POSTED) };
  // Off the clock, so that neither side pays for warming the service up.
  await imported(service, file);
  await posted(service, { kills: forest(POSTED / 10) });

  yield await compare({
    name: `posting ${POSTED} rows one by one, against importing them`,
    target: { atLeast: 10 },
    rounds: ROUNDS,
    subject: () => posted(service, file),
    peer: () => imported(service, file),
  });
  for (const [shape, make] of Object.entries(SHAPES)) {
    yield await compare({
      name: `${LARGEST} rows against a tenth of that, as ${shape}`,
      target: { atMost: 13 },
      rounds: ROUNDS,
      subject: () => imported(service, make(LARGEST)),
      peer: () => imported(service, make(LARGEST / 10)),
    });
  }
}

async function imported(service: Service, { kills, faults }: File): Promise<number> {
  const campaign = await service.campaign();
  return timed(() => importKills(service, campaign, kills, faults));
}

async function posted(service: Service, { kills }: File): Promise<number> {
  const campaign = await service.campaign();
  const names = new Set(kills.flatMap(({ victim, victor }) => [victim, victor]));
  return timed(async () => {
    for (const name of names) await service.post(`${campaign}/characters`, { name });
    for (const one of kills) await service.post(`${campaign}/beheadings`, one);
  });
}
