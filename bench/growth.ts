import { ok } from 'node:assert/strict';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { BenchCampaign } from './harness/bench-campaign.js';
import { compare, timed, type Figure } from './harness/figure.js';
import { forest, importKills } from './harness/kills.js';
import type { ServiceInstance } from './harness/service-instance.js';

const LARGEST = Number(process.env.BENCH_ROWS ?? 100_000);
const ROUNDS = 7;
const REQUESTS = 30;
/** Bulk work takes minutes, so only the small campaign gets more than one round of it. */
const SMALL_BULK_ROUNDS = 2;
const SMALL_HEAP = { NODE_OPTIONS: '--max-old-space-size=256' };

const BULK = ['import', 'export', 'archive import', 'rebuild', 'verify'] as const;

interface BulkResult {
  readonly campaign: BenchCampaign;
  readonly durations: Record<(typeof BULK)[number], number>;
}

/** Each function prepares one request, untimed. `n` differs from request to request. */
const REQUEST_KINDS: Record<
  string,
  (campaign: BenchCampaign, n: number) => Promise<() => Promise<unknown>>
> = {
  'a small read': prepareRead((n) => `characters/immortal-${n}`),
  'a page of characters': prepareRead(() => 'characters?sort=name'),
  'a page of beheadings': prepareRead(() => 'beheadings?sort=-date'),
  'a search': prepareRead(() => 'search?q=extra+7'),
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
  const smalls = [];
  for (let round = 0; round < SMALL_BULK_ROUNDS; round++)
    smalls.push(
      await measureBulkWork(
        round === 0 ? service : await service.startOnNewDatabase(),
        LARGEST / 10,
      ),
    );
  const large = await measureBulkWork(await service.startOnNewDatabase(), LARGEST);
  const sizes = `${LARGEST} immortals against a tenth of that`;

  for (const work of BULK) {
    const rounds = smalls.map(({ durations }) => ({
      subject: large.durations[work],
      peer: durations[work],
    }));
    yield { name: `${work} of ${sizes}`, target: { atMost: 13 }, rounds };
  }
  for (const work of ['import', 'archive import'] as const) {
    const rounds = [...smalls, large].map(({ durations }) => ({
      subject: durations.rebuild,
      peer: durations[work],
    }));
    yield { name: `rebuild against ${work}`, target: { atMost: 1 }, rounds };
  }

  const [{ campaign: small } = large] = smalls;
  for (const campaign of [small, large.campaign]) await campaign.vacuum();
  for (const [what, prepare] of Object.entries(REQUEST_KINDS)) {
    const timeRequests = async (campaign: BenchCampaign): Promise<number> => {
      let spent = 0;
      for (let n = 0; n < REQUESTS; n++) spent += await timed(await prepare(campaign, n));
      return spent / REQUESTS;
    };
    for (const campaign of [small, large.campaign]) await timeRequests(campaign);
    yield await compare({
      name: `${what} among ${sizes}`,
      target: { atMost: 2 },
      rounds: ROUNDS,
      subject: () => timeRequests(large.campaign),
      peer: () => timeRequests(small),
    });
  }
}

function prepareRead(pathOf: (n: number) => string): (typeof REQUEST_KINDS)[string] {
  return ({ player, path }, n) => Promise.resolve(() => player.get(`${path}/${pathOf(n)}`));
}

/** Creates a campaign and times all bulk work on it. All but the import runs in a 256 MB heap. */
async function measureBulkWork(service: ServiceInstance, size: number): Promise<BulkResult> {
  const campaign = await BenchCampaign.create(service, 5 * (ROUNDS + 1) * REQUESTS);
  const kills = forest(size);
  const imported = await timed(() => importKills(service, campaign.path, kills));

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
