import { ok } from 'node:assert/strict';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { compare, timed, type Figure } from './harness/figure.js';
import { forest, importKills } from './harness/kills.js';
import type { Service } from './harness/service-instance.js';
import { World } from './harness/bench-campaign.js';

const LARGEST = Number(process.env.BENCH_ROWS ?? 100_000);
const ROUNDS = 7;
const REQUESTS = 30;
/** A round of bulk work takes minutes, so the large campaign has one, and the small one this many. */
const SMALL_BULK_ROUNDS = 2;
const SMALL_HEAP = { NODE_OPTIONS: '--max-old-space-size=256' };

const BULK = ['import', 'export', 'archive import', 'rebuild', 'verify'] as const;

interface Grown {
  readonly world: World;
  readonly took: Record<(typeof BULK)[number], number>;
}

/** Each gets a number that differs from request to request. */
const REQUESTED: Record<string, (world: World, n: number) => Promise<() => Promise<unknown>>> = {
  'a small read': reading((n) => `characters/immortal-${n}`),
  'a page of characters': reading(() => 'characters?sort=name'),
  'a page of beheadings': reading(() => 'beheadings?sort=-date'),
  'a search': reading(() => 'search?q=extra+7'),
  'a new beheading': (world) =>
    Promise.resolve(() => world.behead(world.newKill(world.extra(), '2001'))),
  'a back-dated beheading': async (world) => {
    const victor = world.extra();
    await world.behead(world.newKill(victor, '1800'));
    return async () =>
      ok((await world.behead(world.newKill(victor, '1200'))).rejudged.length === 1);
  },
};

export default async function* (service: Service): AsyncIterable<Figure> {
  // Each campaign has a database to itself, so that the small pays for none of the large's indexes.
  const smalls = [];
  for (let round = 0; round < SMALL_BULK_ROUNDS; round++)
    smalls.push(await grown(round === 0 ? service : await service.apart(), LARGEST / 10));
  const large = await grown(await service.apart(), LARGEST);
  const sizes = `${LARGEST} immortals against a tenth of that`;

  for (const work of BULK) {
    const rounds = smalls.map(({ took }) => ({ subject: large.took[work], peer: took[work] }));
    yield { name: `${work} of ${sizes}`, target: { atMost: 13 }, rounds };
  }
  for (const work of ['import', 'archive import'] as const) {
    const rounds = [...smalls, large].map(({ took }) => ({
      subject: took.rebuild,
      peer: took[work],
    }));
    yield { name: `rebuild against ${work}`, target: { atMost: 1 }, rounds };
  }

  const [{ world: small } = large] = smalls;
  for (const world of [small, large.world]) await world.settle();
  for (const [what, prepare] of Object.entries(REQUESTED)) {
    const asked = async (world: World): Promise<number> => {
      let spent = 0;
      for (let n = 0; n < REQUESTS; n++) spent += await timed(await prepare(world, n));
      return spent / REQUESTS;
    };
    for (const world of [small, large.world]) await asked(world);
    yield await compare({
      name: `${what} among ${sizes}`,
      target: { atMost: 2 },
      rounds: ROUNDS,
      subject: () => asked(large.world),
      peer: () => asked(small),
    });
  }
}

function reading(pathOf: (n: number) => string): (typeof REQUESTED)[string] {
  return ({ player, path }, n) => Promise.resolve(() => player.get(`${path}/${pathOf(n)}`));
}

/** Makes a campaign of this size and does all the bulk work on it: but for the import, in 256 MB. */
async function grown(service: Service, size: number): Promise<Grown> {
  const world = await World.make(service, 5 * (ROUNDS + 1) * REQUESTS);
  const kills = forest(size);
  const imported = await timed(() => importKills(service, world.path, kills));

  const lean = await service.beside(SMALL_HEAP);
  const elsewhere = await service.apart(SMALL_HEAP);
  const copy = await elsewhere.campaign('gathering');
  const folder = await mkdtemp(join(tmpdir(), 'quickening-archive-'));
  const archive = join(folder, 'archive.json');
  try {
    const took = {
      import: imported,
      export: await timed(async () =>
        pipeline(await lean.open(`${world.path}/export`), createWriteStream(archive)),
      ),
      'archive import': await timed(() =>
        elsewhere.upload(`${copy}/import`, createReadStream(archive), 'application/json'),
      ),
      rebuild: await service.rebuild(SMALL_HEAP),
      verify: await timed(async () =>
        ok((await lean.get<{ ok: boolean }>(`${world.path}/verify`)).ok),
      ),
    };
    return { world, took };
  } finally {
    await rm(folder, { recursive: true });
  }
}
