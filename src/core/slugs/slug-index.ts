import type { Visibility } from '../../domain/visibility.js';

/** Which record each slug of one kind names, for each audience. */
export class SlugIndex {
  /** The id of each slug's record. Null if two share the slug, which release 0.1.0 allowed for chronicles. */
  private readonly holders = new Map<string, string | null>();
  /** The last number that was free for each base, so that many namesakes need no repeated search. */
  private readonly numbers = new Map<string, number>();

  /** `noun` is also the slug of a name that has no letters. */
  constructor(readonly noun: string) {}

  add(audience: Visibility, slug: string, id: string): void {
    this.holders.set(`${audience} ${slug}`, this.isFree(audience, slug, id) ? id : null);
  }

  /** Whether the slug names no record for the audience, other than the record with this id. */
  isFree(audience: Visibility, slug: string, id: string): boolean {
    const holder = this.holders.get(`${audience} ${slug}`);
    return holder === undefined || holder === id;
  }

  /** The first of `kane`, `kane-2`, `kane-3`, … that is free. */
  firstFree(audience: Visibility, base: string, id: string): string {
    if (this.isFree(audience, base, id)) return base;
    const key = `${audience} ${base}`;
    let number = this.numbers.get(key) ?? 2;
    while (!this.isFree(audience, `${base}-${number}`, id)) number += 1;
    this.numbers.set(key, number);
    return `${base}-${number}`;
  }
}
