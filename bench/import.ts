import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { compare, timed, type Figure } from './harness/figure.js';
import type { Service } from './harness/service.js';

const ROUNDS = 3;
const POSTED = 1000;
const LARGEST = Number(process.env.BENCH_ROWS ?? 100_000);

interface Kill {
  readonly victim: string;
  readonly victor: string;
  readonly date: string;
}

interface File {
  readonly kills: readonly Kill[];
  /** How many of them must be refused. */
  readonly faults: number;
}

const kill = (victim: number, victor: number, date = 'unknown'): Kill => ({
  victim: `immortal-${victim}`,
  victor: `immortal-${victor}`,
  date,
});

const clean = (rows: number, row: (n: number) => Kill): File => ({
  kills: Array.from({ length: rows }, (_, n) => row(n)),
  faults: 0,
});

/** Each falls to someone who dies later, and the rows are in no order. */
function forest(rows: number, dated: boolean): File {
  const random = xoroshiro128plus(rows);
  const yearOf = (n: number): string => String(1000 + Math.floor((n * 1000) / rows));
  // A prime that divides no count of rows visits each of them once.
  return clean(rows, (row) => {
    const n = (row * 1_000_003) % rows;
    return kill(n, uniformInt(random, n + 1, rows), dated ? yearOf(n) : 'unknown');
  });
}

/** After every 49 rows, one in which the last victim takes a head long after dying. */
function flawed(rows: number): File {
  const faults = Math.floor(rows / 50);
  const { kills } = forest(rows - faults, true);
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
  'a dated forest': (rows) => forest(rows, true),
  'an undated forest': (rows) => forest(rows, false),
  'one chain, last kill first': (rows) => clean(rows, (n) => kill(rows - n - 1, rows - n)),
  'one victor': (rows) => clean(rows, (n) => kill(n, rows)),
  'a forest with 2% of faults': flawed,
};

export default async function* (service: Service): AsyncIterable<Figure> {
  const file = forest(POSTED, true);
  // Off the clock, so that neither side pays for warming the service up.
  await imported(service, file);
  await posted(service, forest(POSTED / 10, true));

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
  const lines = kills.map(({ victim, victor, date }) => `${victim},${victor},${date}`);
  const csv = ['victim,victor,date', ...lines].join('\n');
  return timed(async () => {
    const path = `${campaign}/import?type=beheadings&onError=skip`;
    const { created, skipped } = await service.upload<Record<string, number>>(path, csv);
    if (created !== kills.length - faults || skipped !== faults) {
      throw new Error(`Of ${kills.length} rows, ${created} were stored and ${skipped} skipped.`);
    }
  });
}

async function posted(service: Service, { kills }: File): Promise<number> {
  const campaign = await service.campaign();
  const names = new Set(kills.flatMap(({ victim, victor }) => [victim, victor]));
  return timed(async () => {
    for (const name of names) await service.post(`${campaign}/characters`, { name });
    for (const one of kills) await service.post(`${campaign}/beheadings`, one);
  });
}
