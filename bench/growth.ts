import { ok } from 'node:assert/strict';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { BenchCampaign } from './harness/bench-campaign.js';
import { compare, timed, type Figure } from './harness/figure.js';
import { FILTERED_PAGES } from './harness/filtered-pages.js';
import { addFilteredRecords } from './harness/filtered-records.js';
import { forest, importKills } from './harness/kills.js';
import type { ServiceInstance } from './harness/service-instance.js';

const LARGEST = Number(process.env.BENCH_ROWS ?? 100_000);
const SIZES = `${LARGEST} immortals against a tenth of that`;
/** With `BENCH_BULK=off`, each campaign is only imported, and only the small requests are timed. */
const SKIPS_BULK = process.env.BENCH_BULK === 'off';
const ROUNDS = 7;
/** A round ends after this many requests, or once they have taken this long. */
const REQUESTS = 30;
const ROUND_MS = 150;
/** Bulk work takes minutes, so only the small campaign gets more than one round of it. */
const SMALL_BULK_ROUNDS = 2;
const SMALL_HEAP = { NODE_OPTIONS: '--max-old-space-size=256' };

const BULK = ['import', 'export', 'archive import', 'rebuild', 'verify'] as const;

interface BulkResult {
  readonly campaign: BenchCampaign;
  readonly durations: Record<(typeof BULK)[number], number>;
}

type Reader = 'storyteller' | 'player' | 'confidant' | 'guest';

/** What is read, by whom, and its path. `{n}` stands for a number that differs each time. */
const READS: readonly (readonly [what: string, reader: Reader, path: string])[] = [
  ['a small read', 'player', 'characters/immortal-{n}'],
  ['a page of characters', 'player', 'characters?sort=name'],
  ['a page of beheadings', 'player', 'beheadings?sort=-date'],
  ['a search', 'player', 'search?q=extra+7'],
  ["a Storyteller's ten greatest by heads", 'storyteller', 'characters?sort=-heads&limit=10'],
  ["a guest's ten greatest by heads", 'guest', 'characters?sort=-heads&limit=10'],
  ['the ten greatest to a player with a secret', 'confidant', 'characters?sort=-heads&limit=10'],
  ['the oldest', 'player', 'characters?sort=-age'],
  ...FILTERED_PAGES.map(
    ([what, path]) =>
      [what, path.includes('=storyteller') ? 'storyteller' : 'player', path] as const,
  ),
];

/** Prepares one request, untimed. `n` differs from request to request. */
type Prepare = (campaign: BenchCampaign, n: number) => Promise<() => Promise<unknown>>;

const REQUEST_KINDS: Record<string, Prepare> = {
  ...Object.fromEntries(READS.map(([what, reader, path]) => [what, prepareRead(reader, path)])),
  'a new beheading': (campaign) =>
    Promise.resolve(() => campaign.behead(campaign.newKill(campaign.nextExtra(), '2001'))),
  'a back-dated beheading': async (campaign) => {
    const victor = campaign.nextExtra();
    await campaign.behead(campaign.newKill(victor, '1800'));
    return async () =>
      ok((await campaign.behead(campaign.newKill(victor, '1200'))).rejudged.length === 1);
  },
};

export default async function* (service: ServiceInstance): AsyncIterable<Figure> {
  // Each campaign has its own database, so that the large one's indexes do not slow the small one.
  if (SKIPS_BULK) {
    const small = await importCampaign(service, LARGEST / 10);
    const large = await importCampaign(await service.startOnNewDatabase(), LARGEST);
    yield* compareRequests(small.campaign, large.campaign);
    return;
  }
  const smalls = [];
  for (let round = 0; round < SMALL_BULK_ROUNDS; round++)
    smalls.push(
      await measureBulkWork(
        round === 0 ? service : await service.startOnNewDatabase(),
        LARGEST / 10,
      ),
    );
  const large = await measureBulkWork(await service.startOnNewDatabase(), LARGEST);

  for (const work of BULK) {
    const rounds = smalls.map(({ durations }) => ({
      subject: large.durations[work],
      peer: durations[work],
    }));
    yield { name: `${work} of ${SIZES}`, target: { atMost: 13 }, rounds };
  }
  for (const work of ['import', 'archive import'] as const) {
    const rounds = [...smalls, large].map(({ durations }) => ({
      subject: durations.rebuild,
      peer: durations[work],
    }));
    yield { name: `rebuild against ${work}`, target: { atMost: 1 }, rounds };
  }

  const [{ campaign: small } = large] = smalls;
  yield* compareRequests(small, large.campaign);
}

async function* compareRequests(small: BenchCampaign, large: BenchCampaign): AsyncIterable<Figure> {
  await addFilteredRecords(small, LARGEST / 10);
  await addFilteredRecords(large, LARGEST);
  for (const campaign of [small, large]) await campaign.vacuum();
  for (const [what, prepare] of Object.entries(REQUEST_KINDS)) {
    const timeRequests = async (campaign: BenchCampaign): Promise<number> => {
      let [spent, n] = [0, 0];
      while (n < REQUESTS && spent < ROUND_MS) spent += await timed(await prepare(campaign, n++));
      return spent / n;
    };
    for (const campaign of [small, large]) await timeRequests(campaign);
    yield await compare({
      name: `${what} among ${SIZES}`,
      target: { atMost: 2 },
      rounds: ROUNDS,
      subject: () => timeRequests(large),
      peer: () => timeRequests(small),
    });
  }
}

function prepareRead(reader: Reader, path: string): Prepare {
  return (campaign, n) =>
    Promise.resolve(async () => {
      const url = `${campaign.path}/${path.replace('{n}', `${n}`)}`;
      const { total } = await campaign[reader].get<{ total?: number }>(url);
      ok(total !== 0, `Nothing matches ${path}.`);
    });
}

async function importCampaign(
  service: ServiceInstance,
  size: number,
): Promise<{ campaign: BenchCampaign; imported: number }> {
  const campaign = await BenchCampaign.create(service, 5 * (ROUNDS + 1) * REQUESTS);
  const kills = forest(size);
  return { campaign, imported: await timed(() => importKills(service, campaign.path, kills)) };
}

/** Creates a campaign and times all bulk work on it. All but the import runs in a 256 MB heap. */
async function measureBulkWork(service: ServiceInstance, size: number): Promise<BulkResult> {
  const { campaign, imported } = await importCampaign(service, size);

  const smallHeap = await service.startOnSameDatabase(SMALL_HEAP);
  const destination = await service.startOnNewDatabase(SMALL_HEAP);
  const copy = await destination.createCampaign('gathering');
  const folder = await mkdtemp(join(tmpdir(), 'quickening-archive-'));
  const archive = join(folder, 'archive.json');
  try {
    const durations = {
      import: imported,
      export: await timed(async () =>
        pipeline(await smallHeap.open(`${campaign.path}/export`), createWriteStream(archive)),
      ),
      'archive import': await timed(() =>
        destination.upload(`${copy}/import`, createReadStream(archive), 'application/json'),
      ),
      rebuild: await service.rebuild(SMALL_HEAP),
      verify: await timed(async () =>
        ok((await smallHeap.get<{ ok: boolean }>(`${campaign.path}/verify`)).ok),
      ),
    };
    return { campaign, durations };
  } finally {
    await rm(folder, { recursive: true });
  }
}
