import { z } from 'zod';
import { sameJson } from '../../domain/json/clone-json.js';
import { list, text } from '../../domain/schemas.js';
import { mostSecret, VISIBILITIES, type Visibility } from '../../domain/visibility.js';

/*
 * An audience is named after the most secret visibility that it sees. Each audience has its own
 * slugs, chosen as if nothing that is hidden from it existed. A record's slugs count for an audience
 * only while the audience sees the record, so hiding a record frees them. Revealing it gives back
 * those that are still free, or chooses new ones.
 */

const slugsByAudience = z.record(z.enum(VISIBILITIES), list(text));
export type SlugsByAudience = Readonly<z.infer<typeof slugsByAudience>>;

const entryByAudience = z.partialRecord(z.enum(VISIBILITIES), z.int());

/** The fields of a kind of record that has slugs. */
export const slugFields = {
  /** The Storyteller's slug. */
  slug: text,
  /**
   * For each audience: the slug in its replies, and then the former slugs that still name the record.
   * For an audience that does not see the record, they are the slugs that it may get back. Null if
   * those who see it have just `slug` and the slugs in `mergedFrom`, and the others have none.
   */
  slugsByAudience: slugsByAudience.nullable(),
  /** For each audience to which the record was revealed: the sequence number of that write. */
  entryByAudience: entryByAudience.nullable(),
};

export interface SluggedRecord {
  readonly id: string;
  readonly visibility: Visibility;
  readonly knownTo: readonly string[];
  readonly slug: string;
  readonly slugsByAudience: SlugsByAudience | null;
  readonly entryByAudience?: Readonly<z.infer<typeof entryByAudience>> | null;
  readonly aliases?: readonly { readonly name: string; readonly visibility: Visibility }[];
  readonly mergedFrom?: readonly Pick<SluggedRecord, 'id' | 'slug' | 'visibility' | 'knownTo'>[];
}

/** The audiences that see this visibility, the least privileged first. */
export function audiencesOf(visibility: Visibility): Visibility[] {
  return VISIBILITIES.slice(VISIBILITIES.indexOf(visibility));
}

export function isSeenBy(audience: Visibility, visibility: Visibility): boolean {
  return mostSecret(audience, visibility) === audience;
}

/** The slug that an audience reads for a record that it sees. */
export function slugFor(audience: Visibility, record: SluggedRecord): string {
  return record.slugsByAudience?.[audience][0] ?? record.slug;
}

/** All the slugs by which an audience names a record that it sees, the current one first. */
export function slugsFor(audience: Visibility, record: SluggedRecord): readonly string[] {
  return record.slugsByAudience?.[audience] ?? impliedSlugs(audience, record);
}

/** Sets a record's slugs. `visibility` says who sees the record. */
export function withSlugs<Data extends SluggedRecord>(
  record: Data,
  slugsOf: (audience: Visibility) => readonly string[],
  visibility = record.visibility,
): Data {
  const lists = Object.fromEntries(VISIBILITIES.map((one) => [one, slugsOf(one)]));
  const slugsByAudience = lists as SlugsByAudience;
  const renamed = { ...record, slug: slugsByAudience.storyteller[0] ?? record.slug };
  const isImplied = VISIBILITIES.every((audience) => {
    const implied = isSeenBy(audience, visibility) ? impliedSlugs(audience, renamed) : [];
    return sameJson(slugsByAudience[audience], implied);
  });
  return { ...renamed, slugsByAudience: isImplied ? null : slugsByAudience };
}

/** Gives `merged` the slugs of `into`, and those of `from` for each audience that saw both. */
export function withMergedSlugs<Data extends SluggedRecord>(
  merged: Data,
  from: Data,
  into: Data,
): Data {
  return withSlugs(merged, (audience) => {
    if (!isSeenBy(audience, into.visibility)) return [];
    const added = isSeenBy(audience, from.visibility) ? slugsFor(audience, from) : [];
    return [...slugsFor(audience, into), ...added];
  });
}

function impliedSlugs(audience: Visibility, { slug, mergedFrom = [] }: SluggedRecord): string[] {
  const merged = mergedFrom.filter(({ visibility }) => isSeenBy(audience, visibility));
  return [slug, ...merged.map((record) => record.slug)];
}
