import { uniq } from 'es-toolkit';
import { slugify, slugNumber, wordsAreIn } from '../../domain/text/slugs.js';
import type { Visibility } from '../../domain/visibility.js';
import { newAudiences, withEntryFor } from './reveal-entry.js';
import {
  keptSlugs,
  nameOf,
  needsSlug,
  rememberedSlugs,
  toList,
  type SlugChange,
  type TitledRecord,
} from './slug-change.js';
import type { SlugIndex } from './slug-index.js';
import { audiencesOf, isSeenBy, slugFor, withSlugs } from './slugs-by-audience.js';

/** The slugs that `chooseSlugs` may try, each with or without a number. */
export function slugsToTry(change: SlugChange<TitledRecord>, noun: string): string[] {
  const returning = audiencesOf(change.visibility).flatMap((one) => returningSlugs(change, one));
  return [baseOf(change, noun), ...preferredSlugs(change), ...returning];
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
  const { record, visibility, stated } = change;
  const base = baseOf(change, index.noun);
  const preferred = preferredSlugs(change);
  // A slug that is replaced only because the writer asks for another becomes free.
  const keepsReplaced = needsSlug(change);
  const chosen = new Map<Visibility, string[]>();
  for (const audience of audiencesOf(visibility)) {
    const isFree = (slug: string): boolean => index.isFree(audience, slug, record.id);
    const { current, former } = keptSlugs(change, audience);
    const returning = returningSlugs(change, audience);
    const slug =
      [...returning.slice(0, 1), ...preferred].find(isFree) ??
      (current && slugNumber(current, base) ? current : index.firstFree(audience, base, record.id));
    const replaced = keepsReplaced && current ? [current] : [];
    const slugs = uniq([slug, ...former, ...returning.filter(isFree), ...replaced]);
    chosen.set(audience, slugs);
    preferred.push(slug);
    for (const one of slugs) index.add(audience, one, record.id);
  }
  const remembered = (audience: Visibility): string[] =>
    stated === undefined ? toList(rememberedSlugs(change, audience)) : [];
  return withSlugs(record, (one) => chosen.get(one) ?? remembered(one), visibility);
}

/**
 * Gives the result of `chooseSlugs` with `entry` as its order of entry for each audience to which
 * the change reveals it, unless that audience got back the slug that it knew.
 */
export function withRevealEntry<Data extends TitledRecord>(
  change: SlugChange<Data>,
  chosen: Data,
  entry: number,
): Data {
  const { before, visibility } = change;
  if (!before) return chosen;
  const audiences = newAudiences(before.visibility, visibility).filter(
    (one) => slugFor(one, chosen) !== rememberedSlugs(change, one).current,
  );
  return withEntryFor(chosen, audiences, entry);
}

function baseOf({ record, stated }: SlugChange<TitledRecord>, noun: string): string {
  return stated ?? slugify(nameOf(record), noun);
}

/** The stated slug, or else one that the record has and that says nothing which its name does not. */
function preferredSlugs(change: SlugChange<TitledRecord>): string[] {
  const { record, visibility, stated } = change;
  if (stated !== undefined) return [stated];
  const [own] = audiencesOf(visibility).flatMap((one) => keptSlugs(change, one).current ?? []);
  return own && wordsAreIn(own, nameOf(record)) ? [own] : [];
}

/** The slugs that an audience gets back, where they are free, when it sees the record again. */
function returningSlugs(change: SlugChange<TitledRecord>, audience: Visibility): string[] {
  const { before, stated } = change;
  if (stated !== undefined || !before || isSeenBy(audience, before.visibility)) return [];
  return toList(rememberedSlugs(change, audience));
}
