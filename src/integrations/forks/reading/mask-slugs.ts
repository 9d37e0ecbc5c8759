import { nextNumberedSlug } from '../../../core/references/free-slug.js';
import {
  isSeenBy,
  slugFor,
  withSlugs,
  type SluggedRecord,
} from '../../../core/slugs/slugs-by-audience.js';
import { audienceOf } from '../../../core/visibility/published-as.js';
import type { Viewer } from '../../../core/visibility/viewer.js';
import { slugify } from '../../../domain/text/slugs.js';
import { mostOpen, VISIBILITIES, type Visibility } from '../../../domain/visibility.js';

export type MaskedSlugs = Pick<SluggedRecord, 'slug' | 'slugsByAudience'> & {
  readonly entryByAudience: null;
};

/** Gives the records of one kind the slugs that a reader knows, without any former ones. */
export class SlugMask<Data extends SluggedRecord & ({ name: string } | { title: string })> {
  private readonly taken: Set<string>;

  /** `levelOf` gives the visibility of a record that is hidden along with another. */
  constructor(
    private readonly viewer: Viewer,
    private readonly noun: string,
    records: readonly Data[],
    private readonly levelOf: (record: Data) => Visibility = ({ visibility }) => visibility,
  ) {
    const seen = records.filter((record) => viewer.seesLevel(levelOf(record)));
    this.taken = new Set(
      seen.flatMap((record) => VISIBILITIES.map((audience) => this.known(audience, record))),
    );
  }

  of(record: Data): MaskedSlugs {
    const level = this.levelOf(record);
    // A record that is seen only through a `knownTo` has no slug for the reader's role.
    const chosen = this.viewer.seesLevel(level) ? undefined : this.choose(record);
    const { slug, slugsByAudience } = withSlugs(
      { ...record, mergedFrom: [] },
      (audience) => (isSeenBy(audience, level) ? [chosen ?? this.known(audience, record)] : []),
      level,
    );
    return { slug, slugsByAudience, entryByAudience: null };
  }

  /** The record's slug for an audience, or the reader's slug if that audience sees more than the reader. */
  private known(audience: Visibility, record: Data): string {
    const own = audienceOf(this.viewer);
    const isKnown = isSeenBy(audience, this.levelOf(record));
    return slugFor(isKnown ? mostOpen(audience, own) : own, record);
  }

  private choose(record: Data): string {
    const base = slugify('name' in record ? record.name : record.title, this.noun);
    const slug = this.taken.has(base) ? nextNumberedSlug(base, this.taken).slug : base;
    this.taken.add(slug);
    return slug;
  }
}
