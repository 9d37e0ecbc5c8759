import type { ServiceInstance } from './service-instance.js';

/** What each file in bench/ exports by default. */
export type Benchmark = (service: ServiceInstance) => AsyncIterable<Figure>;

export type Target = { readonly atMost: number } | { readonly atLeast: number };

/** The times of a subject and of the peer that it is compared with, in each round. */
export interface Figure {
  readonly name: string;
  /** A figure without a target is reported but cannot fail. */
  readonly target?: Target;
  /** The ratio is then the peer's time over the subject's, and not the reverse. */
  readonly comparesRates?: boolean;
  readonly rounds: readonly { readonly subject: number; readonly peer: number }[];
}

export interface Comparison extends Omit<Figure, 'rounds'> {
  readonly rounds: number;
  /** `subject` and `peer` return their own milliseconds, so that they can leave set-up untimed. */
  readonly subject: () => Promise<number>;
  readonly peer: () => Promise<number>;
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Alternates subject and peer, so that a slow period of the machine affects both. */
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
  const ratio = median(toRatios(figure));
  return 'atMost' in target ? ratio <= target.atMost : ratio >= target.atLeast;
}

export function formatFigure(figure: Figure): string {
  const { name, target, rounds } = figure;
  const ratios = toRatios(figure);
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

function toRatios({ rounds, comparesRates: ofRates }: Figure): number[] {
  return rounds.map(({ subject, peer }) => (ofRates ? peer / subject : subject / peer));
}

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}
