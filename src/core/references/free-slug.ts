import { slugify } from '../../domain/text/slugs.js';
import { Problem } from '../api/problems/problem.js';

/** The slugs that a new slug must differ from, where all readers share them. Records use `SlugAssigner`. */
export interface TakenSlugs {
  /** What has the slugs, such as `place`. */
  readonly noun: string;
  has(slug: string): Promise<boolean>;
  /** Lists the taken slugs that are `base`, a hyphen and a number. */
  numbered(base: string): Promise<string[]>;
}

/** Gives the slug that was asked for, or else a free slug from the name: `kane`, `kane-2`. */
export async function freeSlug(
  taken: TakenSlugs,
  { name, slug: asked }: { name: string; slug?: string },
): Promise<string> {
  if (asked) {
    await assertSlugFree(taken, asked);
    return asked;
  }
  const slug = slugify(name, taken.noun);
  if (!(await taken.has(slug))) return slug;
  return nextNumberedSlug(slug, new Set(await taken.numbered(slug))).slug;
}

export async function assertSlugFree(taken: TakenSlugs, slug: string): Promise<void> {
  if (!(await taken.has(slug))) return;
  throw Problem.ofField('slug-taken', '/slug', `Another ${taken.noun} has the slug ${slug}.`);
}

/** The first of `kane-2`, `kane-3`, … that is free and has a number above `after`. */
export function nextNumberedSlug(
  base: string,
  taken: ReadonlySet<string>,
  after = 1,
): { slug: string; number: number } {
  let number = after + 1;
  while (taken.has(`${base}-${number}`)) number += 1;
  return { slug: `${base}-${number}`, number };
}
