import { nextNumberedSlug } from '../../../core/references/free-slug.js';
import { slugify } from '../../../domain/text/slugs.js';
import type { ItemChange } from './item-change.js';

/** Allocates the slugs that `freeSlug` would, from memory, and frees the slugs of undone items. */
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
    let slug = slugify(name, this.noun);
    if (this.taken.has(slug)) {
      const next = nextNumberedSlug(slug, this.taken, this.numbers.get(slug));
      change.set(this.numbers, slug, next.number);
      slug = next.slug;
    }
    this.taken.add(slug);
    change.onUndo(() => this.taken.delete(slug));
    return slug;
  }
}
