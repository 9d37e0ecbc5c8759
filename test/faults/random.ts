import { hash } from 'node:crypto';

/** Seeded random choices. Each client has a fork, so that timing cannot change its choices. */
export class SeededRandom {
  private drawn = 0;

  constructor(private readonly seed: string) {}

  fork(party: string) {
    return new SeededRandom(`${this.seed}/${party}`);
  }

  /** Both bounds are inclusive. */
  between(min: number, max: number) {
    const number = hash('sha256', `${this.seed}/${this.drawn++}`, 'buffer').readUInt32BE();
    return min + (number % (max - min + 1));
  }

  pick<Item>(items: readonly Item[]) {
    return items[this.between(0, items.length - 1)]!;
  }

  shuffled<Item>(items: readonly Item[]) {
    const left = [...items];
    return items.map(() => left.splice(this.between(0, left.length - 1), 1)[0]!);
  }
}
