import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { compare, timed, type Figure } from './harness/figure.js';
import type { ServiceInstance } from './harness/service-instance.js';

const ROUNDS = 7;
const REQUESTS = 30;
const LARGEST = Number(process.env.BENCH_ROWS ?? 100_000);

/** Each request has the same number of hits in a campaign of any size. */
const HITS = 20;
const ENTRIES_PER_SUBJECT = 10;

const PATHS = {
  'a word': 'search?q=claymore',
  'a prefix': 'search?q=claym',
  'a common word and a rare one': 'search?q=the+claymore',
  'a name with a typo': 'search?q=kastigir',
  'part of a Japanese sentence': `search?q=${encodeURIComponent('中野')}`,
  'a page of the timeline': `timeline?limit=${HITS}`,
};

export default async function* (service: ServiceInstance): AsyncIterable<Figure> {
  // The small campaign is timed alone, so that it does not pay for the large one's index.
  const small = await createCampaign(service, LARGEST / 10);
  const smallTimes = new Map<string, number[]>();
  for (const path of Object.values(PATHS)) {
    const times = [];
    for (let round = 0; round <= ROUNDS; round++)
      times.push(await timeRequests(service, small, path));
    smallTimes.set(path, times);
  }

  const large = await createCampaign(service, LARGEST);
  for (const [what, path] of Object.entries(PATHS)) {
    yield await compare({
      name: `${LARGEST} entries against a tenth of that, for ${what}`,
      target: { atMost: 2 },
      rounds: ROUNDS,
      subject: () => timeRequests(service, large, path),
      peer: () => Promise.resolve(smallTimes.get(path)?.pop() ?? NaN),
    });
  }
}

async function createCampaign(service: ServiceInstance, entries: number): Promise<string> {
  const campaign = await service.createCampaign();
  const random = xoroshiro128plus(entries);
  const word = (): string => `w${uniformInt(random, 0, 20_000).toString(36)}`;
  const subjects = Array.from({ length: entries / ENTRIES_PER_SUBJECT }, (_, n) =>
    n < HITS ? `Kastagir ${n}` : `Immortal ${n}`,
  );
  const rows = Array.from({ length: entries }, (_, n) => {
    const body = Array.from({ length: 15 }, () => `the ${word()}`).join(' ');
    const rare = n % (entries / HITS) === 0 ? ' claymore 東京の中野区' : '';
    // The first subjects have no chronicle, whose title would be a further hit.
    return `${subjects[HITS + (n % (subjects.length - HITS))]},Day ${n},${body}${rare},${1000 + (n % 1000)}`;
  });
  await service.upload(`${campaign}/import?type=characters`, ['name', ...subjects].join('\n'));
  await service.upload(
    `${campaign}/import?type=entries`,
    ['subject,title,body,date', ...rows].join('\n'),
  );
  return campaign;
}

function timeRequests(service: ServiceInstance, campaign: string, path: string): Promise<number> {
  return timed(async () => {
    for (let request = 0; request < REQUESTS; request++) {
      const { items } = await service.get<{ items: unknown[] }>(`${campaign}/${path}`);
      if (items.length !== HITS) throw new Error(`${path} gave ${items.length} hits, not ${HITS}.`);
    }
  });
}
