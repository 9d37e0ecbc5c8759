import fc from 'fast-check';

/** `FUZZ_SEED` selects other inputs, and `FUZZ_SCALE` multiplies their number. */
export const SEED = Number(process.env.FUZZ_SEED ?? 1518);
export const SCALE = Number(process.env.FUZZ_SCALE ?? 1);

/** Seeded random values, drawn one at a time because inputs depend on earlier replies. */
export class FuzzRandom {
  private readonly draws: Iterator<number, never>;

  constructor(seed: number) {
    const stream = fc.infiniteStream(fc.noBias(fc.nat()));
    this.draws = fc.sample(stream, { seed, numRuns: 1 })[0] as Iterator<number, never>;
  }

  between(least: number, most: number) {
    return least + (this.draws.next().value % (most - least + 1));
  }

  happens(share: number) {
    return this.between(0, 999) < share * 1000;
  }

  pick<Item>(items: readonly Item[]) {
    return items[this.between(0, Math.max(items.length - 1, 0))]!;
  }

  shuffled<Item>(items: readonly Item[]) {
    const keyed = items.map((item) => ({ item, key: this.between(0, 1e9) }));
    return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
  }
}
