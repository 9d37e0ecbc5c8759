import { describeLostValues } from '../../../core/records/merge-named-records.js';
import {
  hasAnnotations,
  listLostAnnotations,
  mergeAnnotations,
  NO_ANNOTATIONS,
  type Annotations,
} from '../../../domain/annotations.js';
import { UNKNOWN_DATE } from '../../../domain/dates/story-date.js';
import { joinProse } from '../../../domain/prose/passages.js';
import { killerIn } from '../../../domain/rules/facts.js';
import type { Deed } from '../../../domain/timeline/deed.js';
import {
  atLevel,
  isWithin,
  PUBLIC,
  type Secrecy,
  secrecyOfVictor,
  seenByAll,
  uniteCopies,
} from '../../../domain/visibility.js';

/** The deaths, or the First Deaths, of two merged characters. */
export type DeathPair = readonly [ofInto: Deed, ofFrom: Deed];

export interface FoldedDeath {
  /** One of the two, which takes the place of both. */
  readonly deed: Deed;
  /** A paragraph for `storytellerNotes`, with the tags, sources and fields that `deed` could not keep. */
  readonly note: string | null;
}

/** The secrecy of each killer, by id. */
type Killers = ReadonlyMap<string, Secrecy>;

/** Whether one of the two states all that the other does, apart from annotations. */
export function isSameDeath([a, b]: DeathPair): boolean {
  return statesAllOf(a, b) || statesAllOf(b, a);
}

/**
 * Makes one deed of two, in which every reader reads what they read in either, and no more. Gives
 * undefined if that cannot be done, as when only the hidden one of the two names a place.
 */
export function foldDeaths(pair: DeathPair, killers: Killers): FoldedDeath | undefined {
  const complete = pair.filter((deed) => pair.every((other) => statesAllOf(deed, other)));
  const differInReadersOnly =
    complete.length === 2 && pair[0].victorVisibility === pair[1].victorVisibility;
  const candidates = [...complete, ...(differInReadersOnly ? uniteCopies(pair, () => []) : [])];
  return candidates
    .map((candidate) => withAnnotations(candidate, pair, killers))
    .filter((deed) => pair.every((original) => keepsReaders(deed, original, killers)))
    .map((deed) => ({ deed, note: describeLostAnnotations(deed, pair) }))[0];
}

function statesAllOf(deed: Deed, other: Deed): boolean {
  const stated = listStated(deed);
  return listStated(other).every((value, index) => value === null || value === stated[index]);
}

/** Null stands for a value that was left out. A First Death is violent unless it says otherwise. */
function listStated(deed: Deed): (string | false | null)[] {
  const { date, place, facts } = deed;
  const violent = facts.kind === 'first-death' && !facts.violent ? false : null;
  const dated = date.value === UNKNOWN_DATE.value ? null : date.value;
  return [dated, place, violent, ...listDetails(deed)];
}

/** The values that are hidden along with a killer, as the annotations are. */
function listDetails({ facts, notes }: Deed): (string | null)[] {
  if (facts.kind === 'death') return [notes, facts.cause, facts.killer];
  return [notes, facts.kind === 'first-death' ? facts.manner : null];
}

function secrecyOfDetails(deed: Deed, killers: Killers): Secrecy {
  return seenByAll(deed, secrecyOfVictor(deed), killers.get(killerIn(deed.facts) ?? '') ?? PUBLIC);
}

/** Gives the deed those annotations of the two that all its readers could already read. */
function withAnnotations(deed: Deed, [ofInto, ofFrom]: DeathPair, killers: Killers): Deed {
  const shown = (original: Deed): Annotations =>
    showsNothingNew(deed, original, killers) ? original : NO_ANNOTATIONS;
  return { ...deed, ...mergeAnnotations(shown(ofFrom), shown(ofInto)) };
}

function showsNothingNew(deed: Deed, original: Deed, killers: Killers): boolean {
  return isWithin(secrecyOfDetails(deed, killers), secrecyOfDetails(original, killers));
}

/** Whether all who read something in `original` still read it, in the deed or the Storyteller's notes. */
function keepsReaders(deed: Deed, original: Deed, killers: Killers): boolean {
  if (!isWithin(original, deed)) return false;
  const readers = secrecyOfDetails(original, killers);
  if (isWithin(readers, atLevel('storyteller'))) return true;
  const hasDetails = hasAnnotations(original) || listDetails(original).some(Boolean);
  const keepsAnnotations =
    showsNothingNew(deed, original, killers) || listLostAnnotations(original, deed).length === 0;
  return !hasDetails || (keepsAnnotations && isWithin(readers, secrecyOfDetails(deed, killers)));
}

function describeLostAnnotations(deed: Deed, pair: DeathPair): string | null {
  const heading = `From the merged ${deed.facts.kind} deed:`;
  return joinProse(
    pair.map((original) => describeLostValues(heading, listLostAnnotations(original, deed))),
  );
}
