import { slugify, slugNumber, wordsAreIn } from '../../domain/text/slugs.js';
import type { Visibility } from '../../domain/visibility.js';
import type { SlugIndex } from './slug-index.js';
import {
  audiencesOf,
  isSeenBy,
  slugsFor,
  withSlugs,
  type SluggedRecord,
} from './slugs-by-audience.js';

export type TitledRecord = SluggedRecord & Readonly<{ name: string } | { title: string }>;

export interface RecordState<Data> {
  readonly record: Data;
  /** Who sees the record, which another record may limit, as a subject does for a chronicle. */
  readonly visibility: Visibility;
}

/** What a write makes of one record. The slugs in `record` are ignored. */
export interface SlugChange<Data extends TitledRecord> extends RecordState<Data> {
  /** Left out for a new record. */
  readonly before?: RecordState<Data>;
  /** The slug that the writer asks for. */
  readonly stated?: string;
}

interface KeptSlugs {
  /** Undefined if the audience needs a new slug. */
  readonly current?: string;
  readonly former: readonly string[];
}

/** The change to a record whose own `visibility` alone says who sees it. */
export function toSlugChange<Data extends TitledRecord>(
  record: Data,
  before: Data | undefined,
  stated?: string,
): SlugChange<Data> {
  const state = before && { record: before, visibility: before.visibility };
  return { record, visibility: record.visibility, before: state, stated };
}

export function nameOf(record: TitledRecord): string {
  return 'title' in record ? record.title : record.name;
}

/** Whether an audience sees the record after the change, and has no slug that it may keep. */
export function needsSlug(change: SlugChange<TitledRecord>): boolean {
  return audiencesOf(change.visibility).some((one) => keptSlugs(change, one).current === undefined);
}

/** The slugs that `chooseSlugs` may try: `base` with any number, and each of `known` as it is. */
export function slugsToTry(
  change: SlugChange<TitledRecord>,
  noun: string,
): { base: string; known: string[] } {
  const { record, visibility, stated } = change;
  if (stated !== undefined) return { base: stated, known: [] };
  const name = nameOf(record);
  // A slug that the record has may stay if it says nothing that the name does not.
  const [own] = audiencesOf(visibility).flatMap((one) => keptSlugs(change, one).current ?? []);
  return { base: slugify(name, noun), known: own && wordsAreIn(own, name) ? [own] : [] };
}

/**
 * Gives the record with a slug for each audience that sees it, and adds those to `index`. The least
 * privileged audience chooses first, so that nothing hidden from it affects its slug. The others
 * take the same slug unless it already names another record for them.
 */
export function chooseSlugs<Data extends TitledRecord>(
  change: SlugChange<Data>,
  index: SlugIndex,
): Data {
  const { record, visibility } = change;
  const { base, known } = slugsToTry(change, index.noun);
  const preferred = change.stated === undefined ? known : [change.stated];
  // A slug that is replaced only because the writer asks for another becomes free.
  const keepsReplaced = needsSlug(change);
  const chosen = new Map<Visibility, string[]>();
  for (const audience of audiencesOf(visibility)) {
    const { current, former } = keptSlugs(change, audience);
    const slug =
      preferred.find((one) => index.isFree(audience, one, record.id)) ??
      (current && slugNumber(current, base) ? current : index.firstFree(audience, base, record.id));
    const replaced = keepsReplaced && current && current !== slug ? [current] : [];
    chosen.set(audience, [slug, ...new Set([...former, ...replaced])]);
    preferred.push(slug);
    index.add(audience, slug, record.id);
  }
  return withSlugs(record, (audience) => chosen.get(audience) ?? []);
}

/** The slugs that the audience had, less those that spell a name which the change hides from it. */
function keptSlugs({ record, before }: SlugChange<TitledRecord>, audience: Visibility): KeptSlugs {
  if (!before || !isSeenBy(audience, before.visibility)) return { former: [] };
  const isKept = (slug: string): boolean =>
    !spellsHiddenAlias(slug, record, audience) || spellsHiddenAlias(slug, before.record, audience);
  const [current, ...former] = slugsFor(audience, before.record);
  return { ...(current && isKept(current) && { current }), former: former.filter(isKept) };
}

function spellsHiddenAlias(slug: string, record: TitledRecord, audience: Visibility): boolean {
  const words = slug.replace(/-\d+$/, '');
  const { aliases = [] } = record;
  const spells = (isSeen: boolean): boolean =>
    aliases.some(
      ({ name, visibility }) =>
        isSeenBy(audience, visibility) === isSeen && wordsAreIn(words, name),
    );
  return spells(false) && !spells(true) && !wordsAreIn(words, nameOf(record));
}
