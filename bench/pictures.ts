import { compare, timed, type Figure } from './harness/figure.js';
import type { ServiceInstance } from './harness/service-instance.js';

const ROUNDS = 7;
const PEOPLE = 5000;

/** Each function gives the number of the person who beheaded, and also taught, person `n`. */
const SHAPES: Record<string, (n: number) => number> = {
  'a bushy tree': (n) => Math.floor((n - 1) / 3),
  'one victor': () => 0,
  'a chain': (n) => n - 1,
};

const LINEAGES = { Quickening: 'kind=quickening', teaching: 'kind=teaching&direction=descendants' };

export default async function* (service: ServiceInstance): AsyncIterable<Figure> {
  for (const [shape, victorOf] of Object.entries(SHAPES)) {
    const campaign = await createCampaign(service, victorOf);
    const root = `${campaign}/characters/immortal-0/lineage`;
    for (const [kind, query] of Object.entries(LINEAGES)) {
      // Both requests count the whole lineage, and the picture also lays out twenty people.
      yield await compare({
        name: `a picture of ${kind} against a page of its list, for ${shape} of ${PEOPLE}`,
        target: { atMost: 2 },
        rounds: ROUNDS,
        subject: () => timePicture(service, `${root}/picture?${query}`),
        peer: () => timed(() => service.get(`${root}?${query}&limit=20`)),
      });
    }
  }
}

async function createCampaign(
  service: ServiceInstance,
  victorOf: (n: number) => number,
): Promise<string> {
  const campaign = await service.createCampaign();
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

function timePicture(service: ServiceInstance, path: string): Promise<number> {
  return timed(async () => {
    const svg = await service.text(path);
    if (!svg.includes(`${PEOPLE.toLocaleString('en')} people`)) {
      throw new Error(`${path} does not count ${PEOPLE} people.`);
    }
  });
}
