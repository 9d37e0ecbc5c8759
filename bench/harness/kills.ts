import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { ServiceInstance } from './service-instance.js';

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

/** Shuffled kills in which every victor dies later, so that `immortal-<rows>` carries everyone. */
export function forest(rows: number, dated = true): Kill[] {
  const random = xoroshiro128plus(rows);
  const yearOf = (n: number): string => String(1000 + Math.floor((n * 1000) / rows));
  // Stepping by a prime that does not divide `rows` visits every row once.
  return times(rows, (row) => {
    const n = (row * 1_000_003) % rows;
    return kill(n, uniformInt(random, n + 1, rows), dated ? yearOf(n) : 'unknown');
  });
}

/** Undated kills in which `link-1` beheads `link-0`, and so on. The last kill is listed first. */
export function chain(rows: number): Kill[] {
  return times(rows, (n) => kill(rows - n - 1, rows - n, 'unknown', 'link'));
}

/** Imports the kills and their characters, and checks that exactly `faults` rows were refused. */
export async function importKills(
  service: ServiceInstance,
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
