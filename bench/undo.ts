import { timed, type Figure } from './harness/figure.js';
import { chain, forest, importKills, type Kill } from './harness/kills.js';
import type { ServiceInstance } from './harness/service-instance.js';

const ROUNDS = 3;
const ROWS = Number(process.env.BENCH_ROWS ?? 100_000) / 10;

const FILES: Record<string, readonly Kill[]> = {
  'a forest': forest(ROWS),
  'one chain': chain(ROWS),
};

interface Times {
  readonly imported: number;
  readonly undone: number;
  readonly redone: number;
}

export default async function* (service: ServiceInstance): AsyncIterable<Figure> {
  // An untimed warm-up, so that neither side pays for it.
  await timeRound(service, forest(1000));
  for (const [shape, kills] of Object.entries(FILES)) {
    const rounds: Times[] = [];
    while (rounds.length < ROUNDS) rounds.push(await timeRound(service, kills));
    yield {
      name: `undoing an import of ${ROWS} rows, as ${shape}, against the import`,
      target: { atMost: 1 },
      rounds: rounds.map(({ imported, undone }) => ({ subject: undone, peer: imported })),
    };
    yield {
      name: 'redoing it, against the import',
      rounds: rounds.map(({ imported, redone }) => ({ subject: redone, peer: imported })),
    };
  }
}

async function timeRound(service: ServiceInstance, kills: readonly Kill[]): Promise<Times> {
  const campaign = await service.createCampaign();
  const imported = await timed(() => importKills(service, campaign, kills));
  const { items } = await service.get<{ items: { id: string }[] }>(`${campaign}/history?limit=1`);
  let last = items[0]?.id;
  // A later write, so that the undo must check what was built on the import.
  await service.post(`${campaign}/places`, { name: 'Later' });

  const undoLast = async (beheadings: number): Promise<number> => {
    const time = await timed(async () => {
      last = (await service.post<{ id: string }>(`${campaign}/history/${last}/undo`, {})).id;
    });
    const { total } = await service.get<{ total: number }>(`${campaign}/beheadings?limit=1`);
    if (total !== beheadings) throw new Error(`The undo left ${total} beheadings.`);
    return time;
  };
  return { imported, undone: await undoLast(0), redone: await undoLast(kills.length) };
}
