import { slugify } from '../../../domain/rules/slugs.js';
import type { ItemChange } from './item-change.js';

/** Gives out the slugs that `freeSlug` would, without a query or a search for each. */
export class SlugAllocator {
  private readonly taken: Set<string>;
  /** The last number appended to each slug, so that many namesakes need no repeated search. */
  private readonly numbers = new Map<string, number>();

  constructor(
    private readonly noun: string,
    taken: Iterable<string>,
  ) {
    this.taken = new Set(taken);
  }

  /** Keeps a slug free for the item that states it, wherever in the file that item is. */
  reserve(slug: string): void {
    this.taken.add(slug);
  }

  allocate(change: ItemChange, name: string): string {
    const plain = slugify(name, this.noun);
    let slug = plain;
    let number = this.numbers.get(plain) ?? 1;
    while (this.taken.has(slug)) slug = `${plain}-${++number}`;
    if (slug !== plain) change.set(this.numbers, plain, number);
    this.taken.add(slug);
    change.onUndo(() => this.taken.delete(slug));
    return slug;
  }
}
