import type { Service } from './service-instance.js';

/** What each file in bench/ exports by default. */
export type Benchmark = (service: Service) => AsyncIterable<Figure>;

export type Target = { readonly atMost: number } | { readonly atLeast: number };

/** One thing's time over its peer's, in each round. */
export interface Figure {
  readonly name: string;
  /** Left out of a figure that is only for the record. */
  readonly target?: Target;
  /** The ratio is of rates, and so the other way up. */
  readonly ofRates?: boolean;
  readonly rounds: readonly { readonly subject: number; readonly peer: number }[];
}

export interface Comparison extends Omit<Figure, 'rounds'> {
  readonly rounds: number;
  /** Each gives milliseconds, usually from `timed`, and so may set things up off the clock. */
  readonly subject: () => Promise<number>;
  readonly peer: () => Promise<number>;
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The two take turns, so that a slow spell of the machine falls on both. */
export async function compare({ rounds, subject, peer, ...figure }: Comparison): Promise<Figure> {
  const measured = [];
  for (let round = 0; round < rounds; round++) {
    measured.push({ peer: await peer(), subject: await subject() });
  }
  return { ...figure, rounds: measured };
}

export function meetsTarget(figure: Figure): boolean {
  const { target } = figure;
  if (!target) return true;
  const ratio = median(ratiosOf(figure));
  return 'atMost' in target ? ratio <= target.atMost : ratio >= target.atLeast;
}

export function lineOf(figure: Figure): string {
  const { name, target, rounds } = figure;
  const ratios = ratiosOf(figure);
  const spread = `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`;
  const bound =
    target && ('atMost' in target ? `at most ${target.atMost}` : `at least ${target.atLeast}`);
  const [subject, peer] = (['subject', 'peer'] as const).map((side) =>
    median(rounds.map((round) => round[side])).toLocaleString('en', {
      maximumSignificantDigits: 3,
    }),
  );
  return [
    `${(!target ? '' : meetsTarget(figure) ? 'met' : 'MISSED').padEnd(6)} ${name}:`,
    `${median(ratios).toFixed(2)}× (${spread} in ${rounds.length} rounds), target ${bound ?? 'none'};`,
    `${subject} ms against ${peer} ms`,
  ].join(' ');
}

function ratiosOf({ rounds, ofRates }: Figure): number[] {
  return rounds.map(({ subject, peer }) => (ofRates ? peer / subject : subject / peer));
}

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}
