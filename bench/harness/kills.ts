import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Service } from './service-instance.js';

export interface Kill {
  readonly victim: string;
  readonly victor: string;
  readonly date: string;
}

export function kill(victim: number, victor: number, date = 'unknown', family = 'immortal'): Kill {
  return { victim: `${family}-${victim}`, victor: `${family}-${victor}`, date };
}

export function times<Item>(count: number, make: (n: number) => Item): Item[] {
  return Array.from({ length: count }, (_, n) => make(n));
}

/** Each falls to someone who dies later, so that `immortal-<rows>` carries all. In no order. */
export function forest(rows: number, dated = true): Kill[] {
  const random = xoroshiro128plus(rows);
  const yearOf = (n: number): string => String(1000 + Math.floor((n * 1000) / rows));
  // A prime that divides no count of rows visits each of them once.
  return times(rows, (row) => {
    const n = (row * 1_000_003) % rows;
    return kill(n, uniformInt(random, n + 1, rows), dated ? yearOf(n) : 'unknown');
  });
}

/** `link-0` falls to `link-1`, and so on, with no dates. The last kill comes first. */
export function chain(rows: number): Kill[] {
  return times(rows, (n) => kill(rows - n - 1, rows - n, 'unknown', 'link'));
}

/** Imports them, with their people, and checks that just `faults` of them were refused. */
export async function importKills(
  service: Service,
  campaign: string,
  kills: readonly Kill[],
  faults = 0,
): Promise<void> {
  const lines = kills.map(({ victim, victor, date }) => `${victim},${victor},${date}`);
  const path = `${campaign}/import?type=beheadings&onError=skip`;
  const { created, skipped } = await service.upload<Record<string, number>>(
    path,
    ['victim,victor,date', ...lines].join('\n'),
  );
  if (created !== kills.length - faults || skipped !== faults) {
    throw new Error(`Of ${kills.length} rows, ${created} were stored and ${skipped} skipped.`);
  }
}
