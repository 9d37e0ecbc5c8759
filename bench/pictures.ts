import { compare, timed, type Figure } from './harness/figure.js';
import type { Service } from './harness/service-instance.js';

const ROUNDS = 7;
const PEOPLE = 5000;

/** Who took the head of the nth person, and was also their teacher. */
const SHAPES: Record<string, (n: number) => number> = {
  'a bushy tree': (n) => Math.floor((n - 1) / 3),
  'one victor': () => 0,
  'a chain': (n) => n - 1,
};

const LINEAGES = { Quickening: 'kind=quickening', teaching: 'kind=teaching&direction=descendants' };

export default async function* (service: Service): AsyncIterable<Figure> {
  for (const [shape, victorOf] of Object.entries(SHAPES)) {
    const campaign = await filled(service, victorOf);
    const root = `${campaign}/characters/immortal-0/lineage`;
    for (const [kind, query] of Object.entries(LINEAGES)) {
      // Both must count everyone, and the picture has twenty to lay out besides.
      yield await compare({
        name: `a picture of ${kind} against a page of its list, for ${shape} of ${PEOPLE}`,
        target: { atMost: 2 },
        rounds: ROUNDS,
        subject: () => drawn(service, `${root}/picture?${query}`),
        peer: () => timed(() => service.get(`${root}?${query}&limit=20`)),
      });
    }
  }
}

async function filled(service: Service, victorOf: (n: number) => number): Promise<string> {
  const campaign = await service.campaign();
  const victims = Array.from({ length: PEOPLE }, (_, n) => PEOPLE - n);
  const people = victims.toReversed().map((n) => `Immortal ${n},Immortal ${victorOf(n)}`);
  const kills = victims.map((n) => `Immortal ${victorOf(n)},Immortal ${n},${1000 + PEOPLE - n}`);
  await service.upload(
    `${campaign}/import?type=characters`,
    ['name,teachers', 'Immortal 0,', ...people].join('\n'),
  );
  await service.upload(
    `${campaign}/import?type=beheadings`,
    ['victor,victim,date', ...kills].join('\n'),
  );
  return campaign;
}

function drawn(service: Service, path: string): Promise<number> {
  return timed(async () => {
    const svg = await service.text(path);
    if (!svg.includes(`${PEOPLE.toLocaleString('en')} people`)) {
      throw new Error(`${path} does not count ${PEOPLE} people.`);
    }
  });
}
