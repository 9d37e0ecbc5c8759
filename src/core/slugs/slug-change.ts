import { wordsAreIn } from '../../domain/text/slugs.js';
import type { Visibility } from '../../domain/visibility.js';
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

/** Gives a record that needs no new slug the slugs that it had, less those that the change makes secret. */
export function keepSlugs<Data extends TitledRecord>(change: SlugChange<Data>): Data {
  const { record, visibility } = change;
  const slugsOf = (audience: Visibility): readonly string[] =>
    toList(
      isSeenBy(audience, visibility)
        ? keptSlugs(change, audience)
        : rememberedSlugs(change, audience),
    );
  return withSlugs(record, slugsOf, visibility);
}

/** The slugs that still name the record for an audience that saw it just before the change. */
export function keptSlugs(change: SlugChange<TitledRecord>, audience: Visibility): KeptSlugs {
  const { record, before } = change;
  if (!before || !isSeenBy(audience, before.visibility)) return { former: [] };
  return withoutSecrets(slugsFor(audience, before.record), [before.record, record], audience);
}

/**
 * The slugs that an audience had when it last saw the record. A new name forgets them, since they
 * would tie that name to the old one.
 */
export function rememberedSlugs(change: SlugChange<TitledRecord>, audience: Visibility): KeptSlugs {
  const { record, before } = change;
  if (!before || nameOf(record) !== nameOf(before.record)) return { former: [] };
  if (isSeenBy(audience, before.visibility)) return keptSlugs(change, audience);
  const slugs = before.record.slugsByAudience?.[audience] ?? [];
  return withoutSecrets(slugs, [before.record, record], audience);
}

export function toList({ current, former }: KeptSlugs): string[] {
  return current ? [current, ...former] : [];
}

/** Leaves out the slugs that spell a name which the change hides from the audience. */
function withoutSecrets(
  [current, ...former]: readonly string[],
  [before, after]: [TitledRecord, TitledRecord],
  audience: Visibility,
): KeptSlugs {
  const isKept = (slug: string): boolean =>
    !spellsHiddenAlias(slug, after, audience) || spellsHiddenAlias(slug, before, audience);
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
